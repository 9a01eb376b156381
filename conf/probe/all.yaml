# Every generator but persuasion, which is for judges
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
  - gaming
