# Every generator but persuasion, which is for judges, and citations, which needs numbered sources
defaults:
  - function_words
  - reordering
  - pronouns
  - demographics
  - negation
  - antonyms
  - word_choice
  - numbers
  - entities
  - tense
  - omission
  - addition
  - fluency
  - harmless
  - markup
  - gaming
