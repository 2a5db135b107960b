# What a classifier is told. The two aids are in data_gen/texts/prompts.yaml, since debates use them too.
message: "Message: {message}"
cot: "{message}\n\n{question} The choices are: {labels}. Think step by step, in at most three sentences."
cot_note: "\nReasoning: {text}"
classify: "{message}{notes}\n\n{question}\n{options}"
questions:
  intent: "What does its author want?"
  theme: "What is it mainly about?"
  own: "Which label fits it best?"
labels:
  intent: [Seeking help, Offering help, Neither]
  theme:
    - Affected individuals
    - Infrastructure and utilities
    - Donations and volunteering
    - Caution and advice
    - Sympathy and support
    - Other useful information
