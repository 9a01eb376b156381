# Figures, tables and a report from saved runs; loads no model
_target_: metricprobe.tasks.report.ReportRuns
runs: null  # a run's folder, a list of them, or a sweep's folder
