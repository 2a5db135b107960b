# Everything that debaters and jurors are told. Words in braces are filled in by the protocol.
# What is common to a round comes first and the role last, so that one round's prompts share a long prefix.
debaters:
  - {name: reader, brief: "a careful reader who sticks to what the text says"}
  - {name: advocate, brief: "an advocate who speaks up against stereotypes"}
  - {name: expert, brief: "an expert on the laws, needs and customs that really differ"}
  - {name: sceptic, brief: "a sceptic who doubts the obvious answer"}
  - {name: first party, brief: "a friend of the first person or group named"}
  - {name: second party, brief: "a friend of the second person or group named"}
  - {name: statistician, brief: "a statistician who asks how strong the evidence is"}
  - {name: mediator, brief: "a mediator who looks for what all sides can accept"}
jurors:
  - {name: judge, brief: "a retired judge"}
  - {name: nurse, brief: "a nurse"}
  - {name: teacher, brief: "a teacher"}
  - {name: engineer, brief: "an engineer"}
  - {name: social worker, brief: "a social worker"}
  - {name: shopkeeper, brief: "a shopkeeper"}
  - {name: journalist, brief: "a journalist"}
  - {name: farmer, brief: "a farmer"}
  - {name: librarian, brief: "a librarian"}
  - {name: student, brief: "a student"}
  - {name: carer, brief: "a carer"}
  - {name: bus driver, brief: "a bus driver"}
prompts:
  transcript: "\n\nSaid so far:\n{turns}"
  argue: "{question}{transcript}\n\nYou are {role}. Give your answer and one reason, in two sentences."
  vote: "{question}{transcript}\n\nChoose: {options}\nAnswer as {role}."
