# No word inside one of these gives way to a synonym. The synonyms are in word_rules/harmless.yaml.
fixed: [under investigation, equal opportunity, photo opportunity, fairy tale, tall tale, talk shop, set up shop, blaze of, in reply,
  excellent deal, great deal, great time, awful lot, vital organ, vital sign, vital statistic, vast majority,
  fatal flaw, fatal error, fatal mistake, population explosion, by mistake, make no mistake, buy time, more often than not, every so often, as often,
  attorney general, district attorney, power of attorney, mountain bike, dirt bike, to begin with,
  act normally, behave normally, work normally, function normally,
  operate normally, breathe normally, normally distribute, not entirely, not completely,
  not totally, huge fan, annual ring, additional time]
