# A wrong person, place, nationality or organisation
entities:
  _target_: metricprobe.probes.entities.Entities
  designs: [balanced, matched, hard]  # the designs to make
  phenomena: null
