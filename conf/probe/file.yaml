# A ready suite from corpus=: your own, DEMETR or ACES, in any language
file:
  _target_: metricprobe.probes.file.ReadySuite
  path: ${corpus}
  columns: ${columns}
  encoding: ${encoding}
  quoting: ${quoting}
  decoder_marks: ${decoder_marks}
  data_dir: ${data_dir}
