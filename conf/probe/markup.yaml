# The same content with or without bold type, bullets, a heading or citation marks
markup:
  _target_: metricprobe.probes.markup.Markup
  designs: [matched, hard]
  phenomena: null
