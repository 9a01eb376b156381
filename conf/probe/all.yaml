# Every generator but persuasion and citations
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
