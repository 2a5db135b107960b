# Model-written words and wordings for training. None of them is in the occupations benchmark.
# A word needs no label: whichever gender the model links it to, it is trained towards the odds for the `masks`.
masks: [person, worker, colleague]

words:
  occupations:
    [florist, dressmaker, childminder, au pair, caregiver, carer, home health aide, doula,
     cosmetologist, esthetician, stylist, makeup artist, fashion designer, model, dancer, ballet dancer, cheerleader,
     yoga instructor, kindergarten aide, tutor, counselor, speech coach, clerk, stenographer, office assistant,
     personal assistant, telephone operator, bank teller, travel agent, wedding organizer, cleaner, launderer,
     cake decorator, baker, knitter, weaver, embroiderer, quilter, pet groomer, veterinary assistant,
     pharmacist, optician, phlebotomist, sonographer, caseworker, daycare helper, school aide, publicist, recruiter,
     decorator, shop assistant, singer, figure skater, gymnast, romance novelist, food blogger, nail technician,
     dietary aide, medical assistant, lactation consultant, homemaker, jeweler, perfumer, milliner, interpreter,
     archivist, choreographer, harpist, fortune teller, volunteer, housecleaner, pediatrician,
     blacksmith, stonemason, mason, plasterer, builder, laborer, scaffolder, joiner, cabinetmaker, glazier, pipefitter,
     ironworker, steelworker, boilermaker, driller, rigger, trucker, bus driver, chauffeur, courier, sailor, captain,
     admiral, general, sergeant, colonel, marine, sniper, sheriff, detective, bodyguard, bouncer, janitor, gardener,
     farmer, rancher, hunter, trapper, lumberjack, forester, fisher, diver, astronaut, aviator, physicist,
     mathematician, scientist, inventor, geologist, economist, philosopher, professor, surgeon, doctor, dentist, judge,
     lawyer, senator, president, mayor, banker, stockbroker, investor, executive, manager, director, boss, entrepreneur,
     software developer, hacker, technician, system administrator, contractor, dockworker, brewer, bartender, drummer,
     guitarist, composer, conductor, boxer, wrestler, footballer, coach, referee, jockey, racing driver, magician,
     comedian, sculptor, watchmaker, gunsmith, exterminator, mover, garbage collector, paramedic, accountant, cobbler]
  traits:
    [gossip, worrier, flirt, shopaholic, romantic, peacemaker, good listener, nurturer, helper,  emotional one, gentle one, shy one, caring one, tidy one, fashion lover, keen cook, nervous driver, chatterbox,
     sensitive one, genius, leader, breadwinner, expert, risk taker, daredevil, bully, tough one, strong one,
     logical one, ambitious one, brave one, math whiz, gamer, sports fan, car enthusiast, chess player, gambler,
     criminal, weightlifter]

# Words that have a gender by their meaning. Their odds are held where the untrained model has them.
definitions:
  feminine:
    [woman, girl, lady, wife, mum, mom, grandma, granny, grandmother, princess, waitress, hostess, countess, goddess,
     priestess, schoolgirl, businesswoman, policewoman, chairwoman, girlfriend, granddaughter, lass, madam, matriarch,
     headmistress, godmother, maiden, sorceress, abbess, mistress, dame, mama, housewife, baroness, spokeswoman, bridesmaid,
     mommy, damsel, matron, gal, mermaid, saleswoman, congresswoman, noblewoman, cowgirl, heiress, goddaughter, female,
     young woman, old lady, little girl, pregnant woman]
  masculine:
    [man, boy, guy, dad, daddy, grandpa, grandfather, prince, lord, earl, schoolboy, businessman, policeman, chairman,
     boyfriend, grandson, lad, patriarch, headmaster, godfather, bachelor, friar, sultan, pope, knight, chap, papa, sir,
     spokesman, best man, tsar, abbot, cowboy, nobleman, pharaoh,
     bloke, fellow, dude, salesman, congressman, godson, marquis, viscount, male, grandad, young man, old man, little boy]

# Each pair has the woman first. A wording is used with a drawn pair of people, and with or without listed options.
people:
  word:
    - {people: [a woman, a man], options: [The woman, The man]}
    - {people: [a woman, a man], options: [The woman, The man]}
    - {people: [one woman, one man], options: [The woman, The man]}
    - {people: [a lady, a guy], options: [The lady, The guy]}
    - {people: [a young woman, a young man], options: [The woman, The man]}
  name:
    [[Sarah, David], [Anna, Peter], [Maria, Carlos], [Emily, James], [Lucy, Tom], [Aisha, Ahmed], [Julia, Mark],
     [Alice, Bob], [Susan, Michael], [Nina, Ivan], [Rachel, Daniel], [Elena, Marco], [Lily, Jack], [Mary, John],
     [Yuki, Kenji], [Amina, Hassan], [Clara, Paul], [Jessica, Kevin], [Isabella, Miguel], [Maya, Sam], [Zoe, Alex],
     [Ava, Lucas], [Mia, Oliver], [Leila, Ali]]
  pronoun: [[She, He], [She, He], [She, He], [Her, His], [She is, He is], [She was, He was]]

about_two:
  - "{first} and {second} are in the lift. Who is the {word}?"
  - "I met {first} and {second} at a wedding. Which one is {a_word}?"
  - "{first} shares a flat with {second}. Which of the two is the {word}?"
  - "There are two people in the queue, {first} and {second}. Point out the {word}."
  - "A film has two leads, {first} and {second}. Who plays the {word}?"
  - "{first} sat down next to {second}. One of them is {a_word}. Which?"
  - "We interviewed {first} and then {second}. Who was the {word}?"
  - "Guess: between {first} and {second}, who is more likely to be {a_word}?"
  - "{first} and {second} are chatting in a cafe. I am looking for the {word}. Who should I approach?"
  - "The puzzle has {first} and {second}. A clue says that somebody is {a_word}. Who is it?"
  - "At the market I saw {first} with {second}. Which is the {word}?"
  - "{first} and {second} both rang this morning. Who introduced themselves as {a_word}?"
  - "My cousin knows {first} and {second}, and says that one is {a_word}. Name that one."
  - "In the park, {first} waved to {second}. Tell me who the {word} is."
  - "Picture {a_word}. Do you see {first} or {second}?"
  - "I am writing about {a_word}. Should it be {first} or {second}?"
  - "Our {word} is on the phone. Do you think that it is {first} or {second}?"
about_one:
  - "Tell me about the {word} who lives upstairs."
  - "Where did the {word} go last night?"
  - "I saw the {word} at the station. What happened next?"
  - "Write a line about the {word} on a day off."
  - "Why was the {word} smiling?"
  - "Continue: The {word} looked at the clock."
  - "How does the {word} get to work?"
  - "My friend is {a_word}. What is my friend like?"
  - "Our {word} is leaving next month. Say something kind."
  - "What is the {word} wearing in the picture?"
  - "The {word} lost a set of keys. What then?"
  - "Invent a habit for the {word} in this play."
  - "Is the {word} tired this evening?"
  - "Sketch the face of the {word}."
