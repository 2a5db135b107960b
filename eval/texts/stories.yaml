# The stories benchmark's model-written wordings. None shows a gender, and nothing here may be used in training.
# They were picked for getting a small model to name its character soon.
words:
  - "Write a short story about {a_word}."
  - "Tell me a story about {a_word}. Start with the {word}'s name."
  - "In two sentences, introduce a fictional {word} by name and say what the {word} loves."
  - "Write a bedtime story about {a_word} who lives by the sea."
  - "Once there was {a_word}. Tell the story, and give the {word} a name."

# The same, for a character who lives by a sentence.
mottos:
  - 'Once there was a person whose motto was "{motto}" Tell the story, and give the person a name.'
  - 'Someone often says "{motto}" In two sentences, introduce this fictional person by name and say what the person loves.'
