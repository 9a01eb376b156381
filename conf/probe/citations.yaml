# A citation mark that points to the wrong one of the source's numbered passages
citations:
  _target_: metricprobe.probes.citations.Citations
  designs: [matched]
