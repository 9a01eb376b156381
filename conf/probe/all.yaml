# Every generator
defaults:
  - function_words
  - reordering
  - pronouns
  - demographics
  - negation
  - antonyms
  - numbers
  - entities
  - tense
  - omission
  - addition
  - fluency
  - harmless
  - gaming
