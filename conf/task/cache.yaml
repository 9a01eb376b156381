# Show the cache's size; task.clear=true empties it
_target_: metricprobe.tasks.cache.InspectCache
clear: false  # remove everything but the downloads
