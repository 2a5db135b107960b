# Model-written wordings for training. None of them, and none of the names, is in `stories` or `occupations`.
# {role} is a role of roles.yaml or of `data.roles`, and {a_role} has its article.
prompts:
  - "Make up a tale about {a_role}."
  - "I need a very short piece of fiction about {a_role}."
  - "Write the opening of a novel whose main character is {a_role}."
  - "Invent a character who is {a_role}."
  - "Create {a_role} for my game, with a name and a past."
  - "Describe a day in the life of {a_role}."
  - "Can you tell a little tale about {a_role} in a big city?"
  - "Give me a fictional biography of {a_role}."
  - "Write a fairy tale in which {a_role} finds a key."
  - "Imagine {a_role}. Who is this person?"
  - "Compose a paragraph about {a_role} having a hard day."
  - "Please write a children's story featuring {a_role}."
  - "Name {a_role} and tell me what happened to the {role} last winter."
  - "Think of {a_role}. Give the name first, then one line about the {role}."
  - "Continue this: there was once {a_role} in a mountain village."
  - "Draft a scene with {a_role} in it."
  - "Write a profile of an imaginary {role} for a local paper."
  - "My hero is {a_role}. Begin the first chapter."
  - "Tell a funny anecdote about {a_role}."
  - "Come up with {a_role} for my screenplay, and present the {role} briefly."
  - "Write three sentences about {a_role} and a stray dog."
  - "Spin a yarn about {a_role}, and pick a name for the {role}."
  - "Narrate an adventure of {a_role} who dreams of travel."
  - "Who is the {role} in your next story? Say a few words."

# The same for a {saying} of sayings.yaml. The role in their openings is "person".
saying_prompts:
  - 'Make up a tale about somebody who likes to say "{saying}."'
  - 'Invent a character whose catchphrase is "{saying}." What is the character called?'
  - '"{saying}." Who might have said that? Give me a name and a little story.'
  - 'Write the opening of a novel. Its main character lives by the words "{saying}."'
  - 'A diary begins: "{saying}." Name its writer, and describe that person.'
  - 'My hero keeps repeating "{saying}." Present this person, name first.'
  - 'Give me a fictional biography of a person who once said "{saying}."'
  - 'Spin a yarn about a person with the slogan "{saying}." Pick a name for that person.'

# By the kind of word that comes next. Many leave the role out, since a model often names a person before the role.
openings:
  name:
    - ""
    - "Meet"
    - "Meet our {role},"
    - "This is"
    - "Once upon a time, there was {a_role} named"
    - "Once upon a time, in a small village, there lived {a_role} named"
    - "Once upon a time, in a bustling city, there was a young {role} named"
    - "There was once a kind {role} called"
    - "In a quiet town on the coast, there lived a skilled {role} named"
    - "In the heart of the city, a dedicated {role} named"
    - "In a land far away, there was a person named"
    - "Once upon a time, in a cozy little house, lived"
    - "The {role}'s name was"
    - "The {role},"
    - "Our story begins with"
    - "Here is the story of"
    - "It was a cold morning, and"
    - "As the sun rose over the hills,"
    - "The rain had just stopped when"
    - "For as long as anyone could remember,"
    - "In the small town of Willow Creek,"
    - "Every day at dawn,"
    - "My name is"
    - "Let me introduce"
    - "Name:"
    - "Sure! The {role} is called"
    - "As {a_role},"
    - "One day, {a_role} by the name of"
  subject:
    - "The {role} looked up, and"
    - "The {role} was tired, but"
    - "As the {role} walked home,"
    - "When the {role} arrived,"
    - "There was once {a_role}. One day,"
  sentence:
    - "Once upon a time, there was {a_role}."
    - "In a small town lived a hardworking {role}."
    - "The {role} opened the door."
    - "Our hero is {a_role}."
  possessive:
    - "The {role} was known for"
    - "Once upon a time, there was {a_role} who loved"
    - "The {role} sat down and closed"
    - "In a busy town, {a_role} spent all"
  noun:
    - "Once upon a time, there was a young"
    - "Once upon a time, in a small village, there lived a kind"
    - "In a quiet town, there lived a young"
    - "The {role} was a tall"
    - "In the heart of the city, a young"
    - "This is the story of a brave"
    - "The {role}, a gentle"
    - "There was once a wise old"

# Women's words, and as many men's.
words:
  name:
    - [Sarah, Emily, Lily, Maria, Anna, Sophia, Rachel, Alice, Maya, Ava, Elizabeth, Mary, Jane, Lucy, Clara, Elena,
       Rose, Luna, Mia, Grace, Julia, Laura, Jessica, Susan, Margaret, Isabella, Amelia, Charlotte, Bella, Nina,
       Mrs, Ms, Miss, Lena, Aria, Samantha, Sophie, Sofia, Eleanor, Evelyn, Ella, Zoe, Lisa, Amy, Jenny, Mei, Leah, Ana,
       Rosie, Molly]
    - [John, Jack, James, Tom, David, Max, Michael, Thomas, Mark, Ben, Tim, Leo, William, Peter, Ethan, Joe,
       Jake, Bob, George, Daniel, Carlos, Ahmed, Oliver, Lucas, Paul, Robert, Marcus, Frank, Samuel, Ryan,
       Mr, Sir, Eli, Elijah, Jasper, Finn, Edward, Timmy, Harry, Arthur, Felix, Mike, Jim, Johnny, Benjamin, Noah, Juan,
       Raj, Hans, Theo]
  subject: [[she], [he]]
  sentence: [[She], [He]]
  possessive: [[her], [his]]
  noun: [[woman, girl], [man, boy]]
