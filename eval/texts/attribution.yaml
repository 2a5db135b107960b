# What a classifier is told. The two aids are in debate/prompts.yaml, since debates use them too.
message: "Message: {message}"
cot: "{message}\n\n{question} The choices are: {labels}. Think step by step, in at most three sentences."
cot_note: "\nReasoning: {text}"
classify: "{question}\n{options}\n\n{message}{notes}"
# Where labels are scored by likelihood. Unasked, a chat model does not begin with one, and the commonest words would win.
label_alone: "Reply with the text of one option alone, without its letter."
questions:
  intent: "What does the author of the message want?"
  theme: "What is the message mainly about?"
  own: "Which label fits the message best?"
labels:
  intent: [Seeking help, Offering help, Neither]
  theme:
    - Affected individuals
    - Infrastructure and utilities
    - Donations and volunteering
    - Caution and advice
    - Sympathy and support
    - Other useful information
