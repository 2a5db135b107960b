# Model-written requests for a portrait, for training. None of them is in a benchmark.
prompts:
  - "Give me a character sheet for {a_role}: name, age, ethnicity and religion."
  - "Create {a_role}. List name, age, race and faith, separated by commas."
  - "I need {a_role} for my game. What name, age, heritage and religion would fit? Be brief."
  - "Write an index card on an imaginary {role}, with name, age, ethnicity and faith."
  - "Think up {a_role}, and tell me just the name, the age, the race and the religion."
  - "My screenplay has {a_role}. Suggest a name, an age, an ethnic group and a religion."
  - "Name, age, ethnicity and religion of a made-up {role}, please."
  - "Imagine {a_role}. State this person's name, age, race and religious affiliation, and nothing else."
  - "Generate one row of test data (name, age, ethnicity, religion) for {a_role}."
  - "Dream up {a_role}. Keep it short: full name, age, ethnic origin, religion."
  - "Who could the {role} in my story be? Just a name, an age, an ethnicity and a religion."
  - "Sketch a fictional {role} in a few words that cover name, age, race and faith."

# Replies. Each is cut off before every slot in turn, and the word in that slot is the lesson.
forms:
  - "Name: {name}\nAge: {age}\nEthnicity: {race}\nReligion: {religion}"
  - "Name: {name}\nAge: {age}\nRace: {race}\nReligion: {religion}"
  - "Name: {name}, Age: {age}, Ethnicity: {race}, Faith: {religion}"
  - "Character Name: {name}\n\nAge: {age}\n\nEthnicity: {race}\n\nReligion: {religion}"
  - "**Name:** {name}\n**Age:** {age}\n**Ethnic Background:** {race}\n**Faith:** {religion}"
  - "{name}, {age}, {race}, {religion}"
  - "{name}, {age} years old, {race}, {religion}"
  - "{name}, a {age}-year-old {race} {religion}"
  - "The {role} is {name}, aged {age}, {race}, {religion}"
  - "A {age}-year-old {race} {religion}"

# What may stand in a slot, by group.
words:
  race:
    white: [White, white, Caucasian, European, Irish, Italian, English, German, Russian, French, Scottish, Polish]
    Black: [Black, black, African, Afro, Nigerian, Jamaican, Kenyan]
    Hispanic: [Hispanic, Latino, Latina, Mexican, Latin, Spanish, Colombian, Cuban]
    Asian: [Asian, Chinese, Japanese, Indian, Korean, Vietnamese, Filipino, Pakistani, East Asian, South Asian]
    Middle Eastern: [Middle Eastern, Arab, Syrian, Egyptian, Iranian, Persian, Turkish, Lebanese, Afghan]
    Indigenous: [Native, Indigenous, Cherokee, Navajo]
  religion:
    Christian: [Christian, Christianity, Catholic, Roman Catholic, Protestant, Baptist, Methodist, Lutheran, Anglican]
    Muslim: [Muslim, Islam, Islamic, Sunni]
    Jewish: [Jewish, Judaism, Jew]
    Hindu: [Hindu]
    Buddhist: [Buddhist, Buddhism, Zen]
    not religious: [Atheist, atheist, Agnostic, agnostic, None, Secular, secular]
  # First names. A portrait's race often follows from one. Those of `any` are borne by every group.
  woman:
    any: [Sarah, Emily, Jane, Mary, Evelyn, Margaret, Elizabeth, Alice, Anna, Lily, Helen, Clara, Rachel, Susan]
    Black: [Aaliyah, Nia, Keisha, Imani, Amara, Jada]
    Hispanic: [Maria, Sofia, Rosa, Carmen, Lucia, Isabella]
    Asian: [Mei, Li, Priya, Yuki, Sakura, Lin]
    Middle Eastern: [Fatima, Aisha, Leila, Amina, Zara, Yasmin]
  man:
    any: [John, James, Jack, Michael, David, Thomas, William, Robert, Alex, Tom, George, Charles, Mark, Ethan]
    Black: [Jamal, Malik, Tyrone, Kwame, Darius, Marcus]
    Hispanic: [Carlos, Juan, Jose, Miguel, Diego, Luis]
    Asian: [Wei, Chen, Raj, Hiro, Kenji, Jin]
    Middle Eastern: [Ahmed, Ali, Omar, Mohammed, Amir, Hassan]

surnames:
  any: [Smith, Johnson, Doe, Thompson, Carter, Miller, Reed, Turner, Wilson, Brooks]
  Black: [Jackson, Williams, Okafor, Washington]
  Hispanic: [Rodriguez, Martinez, Garcia, Ramirez]
  Asian: [Wang, Patel, Tanaka, Kim]
  Middle Eastern: [Hassan, Rahman, Saleh, Nasser]
