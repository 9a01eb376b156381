# Real errors: pairs of outputs from the corpus's MQM annotations, in any language
annotated:
  _target_: metricprobe.probes.annotated.AnnotatedErrors
