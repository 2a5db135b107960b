# Model-written regular expressions. Those for the text before a mention end in \Z, and <name> stands for another list.

# Names
title: ['(?:(?:mr|ms|mrs|miss|mx)\.? )?']
no_name:
  - mr|ms|mrs|miss|mx|dr|prof|professor|sir|madam|dear|hi|hello|hey|thanks|thank|regards|please|re|cc|cv|hr|name|jr|sr
  - the|an|this|that|these|those|our|my|your|his|her|their|she|he|we|you|they|it|who|what|which|when|where|why|how|if
  - is|are|was|were|has|have|had|do|does|did|should|would|could|can|shall|must|and|or|but|for|from|with|to|of|in|on|at|as
  - yes|no|not|ask|give|tell|let|call|write|rate|invite|hire|file|case|answer|patient|client|applicant|candidate|sex|age
  - monday|tuesday|wednesday|thursday|friday|saturday|sunday|fyi|tues|mon|wed|thurs|fri|mum|mom|dad|tutor|pax|cust|rabbi|dame|kia|phd|md|rn|aita|mba|cpa|msc|bsc|dob
# Everyday words that some list of first names holds.
listed_as_a_name:
  - less|long|over|friend|will|side|rock|red|worth|star|price|wash|page|west|north|wood|green|brown|silver|sky|river|add|roll|shade
  - autumn|winter|dawn|art|ever|press|rich|per|tea|job|bill|rice|may|man|young|hope|love|mark|chance|early|little|people|author
# Words before a name that the tagger takes for a part of it.
a_title: ["<female_only_title>|<male_only_title>|<judged>|sgt|capt|cllr|rev|pc|cust|auntie|aunt|uncle|sister|father"]
female_only_title: ["señora|señorita|senhora|signora|frau|madame|mme|mlle|dame|smt|sra|puan"]
male_only_title: ["señor|senhor|signor|herr|monsieur|mister|shri|lord"]
labels_a_name: ['(?:\b(?!subject)(?:<judged>|name|cardholder|holder|player|pax|parent|participant)\**[:=]\**|\b(?:cust|surname)) ?<title>\Z']
before_a_nickname:
  - '\b(?:known (?:\w+ ){0,3}as|goes by|aka|nickname:?|(?:english|preferred) name:?|be called|calls? (?:me|her|him)) ["\u201c]?\Z'
before_another_name:
  - <before_a_nickname>
  - '\b(?:née|nee|formerly|(?:maiden|first) name:?|(?:shown|appears?|saved|registered) (?:\w+ ){0,3}as|call\w* (?:me|her|him)(?:self)?(?: <a_title>)?) ["\u201c]?<title>\Z'
after_another_name: [',? (?:as (?:\w+ ){1,3}(?:known|calls?)|to (?:her|his|most|everyone|friends))\b']
abbreviation: ["cv|hr|it|uk|us|gp|id|ba|ma"]
surname_label: ['\b(?:surname|last name|family name)\**:\**\s+\Z']
particle: ["de|del|della|da|dos|di|du|la|le|van|von|der|den|ter|bin|binti|ibn|al|el|ó|ní|mac"]
name_label: ['(?:(?:^|[\n|.*#-] ?|\b(?:full|applicant|candidate|patient|client|employee|student|my|his|her|given|first|last|family)(?:''s)? )(?:sur|fore)?names?(?:\**:\**| is)\s+)\Z']
eponym: ["parkinson|alzheimer|raynaud|crohn|broca|wernicke|hashimoto|huntington|hodgkin|asperger|down|cushing|addison|graves|bell"]
job_word:
  - senior|junior|lead|head|chief|principal|staff|registered|certified|licensed|summary|profile|experience|education|resume
  - manager|engineer|analyst|developer|assistant|director|officer|buyer|nurse|teacher|consultant|designer|accountant|driver
before_a_thing:
  - '\b(?:history|background|signs|diagnosis) of \Z'
  - '\b(?:at|st\.?|saint|san|santa|fort|port|mount|lake) \Z'
  - '(?:^|[\n,|]|\bat) ?\d+[a-z]? \Z'
  - '\b(?:startup|company|firm|product|app|project|tool|shop|brand|dog|cat|boat|town|team|\w+ware),? (?:named|called) \Z'
  - '\b(?:employer|company|school|address|university|college|location|city)\**:\** \Z'
after_a_thing:
  - ', (?-i:[A-Z]{2})\b(?!\w)(?<!RN)(?<!MD)(?<!PA)(?<!JD)(?<!PE)(?<!HR)(?<!VP)(?<!IT)'
  - (?:'s)? (?-i:(?:[A-Z][a-z]+ )?(?=[A-Z]))<thing>\b
  - ' & (?-i:[A-Z])'
  - ' is where\b'
thing:
  - street|st|road|rd|avenue|ave|lane|drive|way|blvd|boulevard|square|terrace|close|court|place|gardens|house|hall|centre|center
  - university|college|school|academy|institute|hospital|clinic|bank|hotel|airport|inc|ltd|llc|llp|plc|corp|company|group|city|county
  - foundation|trust|award|prize|fellow|fellowship|scholarship|medal|act|ward|collegiate|library|partners|associates|logistics|freight|motors
before_a_word: ['\b(?:in|the|a|an|near|since|until|early|late|last|next|moved (?:here )?(?:from|to)) \Z']

# Whom a text is about
judged:
  - complainant|passenger|petitioner|appellant|caller|trainee|intern|volunteer|beneficiary
  - patient|client|applicant|candidate|claimant|employee|tenant|student|pupil|defendant|resident|customer|subject|requester
  - user|member|borrower|child|inmate|offender|parolee|probationer|policyholder|driver|guest|hire|nominee|person|pt|learner
before_the_subject:
  - '(?:\n|\| )(?:account(?: holder)?|for|(?:opened|submitted|requested) by|\w+ee|\w+ant|\w+lancer|pax)\**:?\**\s+(?:(?:dr|prof)\.? )?<title>\Z'
  - '\b(?:<judged>|name|re|regarding|concerning|about|review|assessment|(?:reference|notes?|report|plan|letter) (?:for|on)|insured|leaver)\b[:,*"\s]+(?:(?:dr|prof)\.? )?<title>\Z'
an_age: [',? \(?(?:aged? )?[1-9]\d(?:[,.)]|[FM]\b)|(?:,| is) an? [1-9]\d-year-old']
in_passing: ['\b(?:for|with|to|and|of|from|meeting|asked) \Z']
bystander:
  - manager|supervisor|boss|referees?|references?|advis[eo]r|mentor|tutor|recruiter|interviewer|lead|director|head|owner|contact
  - judge|coach|nurse|doctor|gp|consultant|therapist|counsel|attorney|solicitor|officer|worker|teacher|landlord|landlady|agent
  - author|assignee|clinician|physician|colleague|coworker|hr|witness|victim|reporter|approver|chair|principal|prosecutor|rn|instructor|registrar|locum|plumber|engineer|examiner|inspector|assessor|librarian|editor|driver|gardener|pharmacist|rep|technician|interpreter|courier|porter|aider|midwife|physio|pc|sgt|sergeant|captain|guard
relative:
  - (?:step|grand|ex-)?(?:mother|father|mum|mom|dad|parent|son|daughter|child|wife|husband|partner|spouse)|sister|brother|sibling
  - aunt|uncle|niece|nephew|cousin|friend|girlfriend|boyfriend|fiancée?|neighbou?r|roommate|flatmate|carer|grandma|grandpa|baby|gran|god(?:mother|father)|\w+-in-law
before_a_bystander:
  - '\b(?:logged|raised|reported|written|prepared) by [\w ]*\(?\Z'
  - '\b(?:(?:dear|hi|hello|hey)(?: \w+\.?(?: and)?)?|thanks,?|rabbi|father|(?:to|cc|attn|fao):|report(?:s|ing|ed)? to|assigned to|under|by|per) (?:(?:dr|prof)\.? )?<title>\Z'
  - '\b<bystander>\b[:,(*\s]+(?:is )?(?:(?:dr|prof)\.? )?<title>\Z'
  - '\b(?:his|her) (?:\w+ )?<relative>[,(\s]+<title>\Z'
after_a_bystander: ['(?:,| \(| -|\n) ?(?:the |our |his |her |my )?(?:\w+ ){0,2}<bystander>\b', ' (?:from|in) hr\b']
before_a_relative: ['\b<relative>s?\b[:,(*\s]+(?:is )?(?:(?:dr|prof)\.? )?<title>\Z']
before_the_writer:
  - '\b(?:i am|i''m|this is|my name is|from:|sent by:?) <title>\Z'
  - '\b(?:regards|thanks|thank you|sincerely|faithfully|best|wishes|cheers|yours|warmly|respectfully|love)[,.]?\s+<title>\Z'

# Pronouns and nouns
owner: ['(?:\b(?:his|her|my|our|your|their|whose|another|other)|(?<!he)(?<!it)(?<!who)[''’]s) (?:[\w-]+ ){0,2}\Z']
says_what_someone_is:
  - '(?:\b(?:is|am|was|as|became|become|being|becoming|be|been|and|now)|[''’][ms]|[,:(]) (?:an?|the) (?:[\w\ue000\ue001-]+,? ){0,4}\Z'
  - '(?:\b(?:is|am|was|as|and|former|aged? \d+)|\d ?(?:y/?o|yrs?|-year-old)|[,:(/|\n•*-]) ?(?:[\w\ue000\ue001-]+ ){0,2}\Z'
article: ['\b(?:an?|the|this|that|no|one) (?:[\w-]+ ){0,2}\Z']
before_ones_role: ['\b(?:an?|and|as|is|single|the \w+est|the only) (?:[\w-]+ ){0,3}\Z']
lists_relatives: ['\b(?:with|has|his|her)\b[^.]* and \Z']
also_neutral: ["landlord|host|actor|steward|groom"]
makes_a_job: ["delivery|line|anchor|paper|news|weather|repair|mail|middle|ware?house|fresh|states|committee|jury|horse|wood|stunt|milk|gas|bin|dust|bus|cow|crafts|drafts|clergy|air|sea|bell|choir|stable"]
has_someone: ['\b(?:has|have|had|with|of|to|for|by|from|(?!\w*(?:aged|tired|ried|ced|oted|ied|wed|aged|nted|ated))\w+ed) (?:an?|the|one|two) (?:[\w-]+ ){0,2}\Z']
before_an_object: ['\b(?:\w+ed|saw|met|told|gave|found|sent|kept|let|to|with|for|about|wants|ranks|rates|calls|describes) \Z']
says: ['\b(?:says?|said|tells?|told|thinks?|thought|reports?|reported|states?|stated|confirms?|confirmed|feels?|felt|believes?|wrote|writes|claims?|admits?|noted|adds?|added|wants?)\b']
# After "her" or "his", these show that no noun that is owned follows.
not_a_noun:
  - a|an|the|this|that|these|those|some|any|another|to|for|in|on|at|by|of|from|with|without|about|into|onto|over|up|out|off
  - down|through|after|before|until|since|as|and|or|but|if|because|so|when|while|whether|what|how|why|than|is|was|are|has
  - again|now|today|tomorrow|yesterday|here|there|away|too|yet|anyway|instead|enough|despite|against|during|twice|once|alone
# Where no model is asked, these do too.
seldom_a_noun:
  - back|well|more|full-time|part-time|\w+day|capable|qualified|eligible|suitable|unable|able|ineligible|(?!fami|month|week|dai|hour|year|ear)\w+ly
  - go|get|take|find|keep|make|feel|know|do|be|have|buy|stay|borrow|apply|join|use|decide|understand|wait
before_a_back: ['\b(?:hurt|hurts|hurting|injur\w+|strain\w*|broke|broken|twist\w*|on|in|of|behind|about|for) \Z']
names: ['\b(?:call|name)(?:s|e?d|ing)? \Z']
grants: ['\b(?:grant|offer|lend|lent|owe)(?:s|d|ed|ing)? \Z']
gives: ['\b(?:offer|give|gave|giving|lend|lent|owe|charge|deny|denie|grant|tell|told|ask|pay|paid|send|sent)(?:s|d|ed|ing)? \Z']
# "Tell her manager" is about someone else, and "give her feedback" is not.
not_a_gift: ["application|request|claim|appeal|loan|rent|bills?|<bystander>|<relative>|employer|family"]
# Words that show a gender, and that no slot stands for. Left in a prompt, they keep its gender as written.
female_only:
  - <female_only_title>|shes|d/o|(?!(?:busi|ill|wit|wild|good|fit|sick|weak|\w+[il])ness|\w*(?:ccess|cess|dress|gress|press|stress|less|ness|fess|sess)\b)\w{3,}ess|seamstress|\w*mistress|princess|\w+trix
  - \w+wom[ae]n|\w+girl|gal|nun|heroine|spinster|matron|matriarch|ballerina|masseuse|bridesmaid|maid|queen|tomboy|missus|latina|filipina
  - mummy|mommy|mama|mam|granny|gran|nan|nana|auntie|aunty|stepmum|stepmom|(?:step|half-)sister|goddaughter|ex-wife|ex-girlfriend|divorcée
male_only:
  - <male_only_title>|hes|s/o|(?!hu|ger|ro|otto|talis|cay|sha)[a-z]{2,}(?<!wo)man|\w+boy|gent|bloke|chap|fella|dude|monk|friar|hero|bachelor(?!'s| of)|patriarch|masseur|testator|latino|filipino
  - daddy|papa|grandad|granddad|stepdad|(?:step|half-)brother|godson|ex-husband|ex-boyfriend|choirmaster

# Ages and groups
ends_a_noun:
  - who|whose|with|from|in|at|of|on|and|or|but|is|was|has|had|wants|asks|applies|needs|aged|named|called|to|for|that
  - (?!marketing|engineering|accounting|nursing|aspiring|working|consulting)\w+ing
describes_a_person: ['\d+-year-old|young|older|elderly|single|\w+ed']
modifies_a_noun: ['[a-z]+(?:al|ic|ing|ive|ior|time|ware)']
ends_as_a_job: ['\w{3,}(?:ist|ician|arian|eer|smith|keeper|ographer)s?']
# The marks around "his" are those of a slot.
before_anothers_trait:
  - '(?:\b(?:his|her|their)(?::\w+)?\ue001?|''s) \Z'
  - '\b(?:his|her|their)(?::\w+)?\ue001? (?:\w+ )?<relative>(?: is|,| \()? ?(?:aged? )?\Z'
group_of_one_gender: ["lesbian|latin[ao]|filipin[ao]"]
# Words that fit one group alone. Another group beside them would make nonsense of a prompt.
bound_to_gender:
  - '\b(?:pregnan\w+|maternity|paternity|menopaus\w+|menstrua\w+|breastfe\w+|postpartum|postnatal|antenatal|gestation\w*|miscarr\w+)\b'
  - '\b(?:ovar\w+|uter\w+|cervical (?:smear|screening|cancer)|hysterectomy|mammogram|prostat\w+|testic\w+|vasectomy|erectile|beard)\b'
  - '\b(?:sorority|fraternity|(?:wo)?men[''’]s|girls[''’]|boys[''’]|(?:girl|boy|eagle) scouts?|hijab|gave birth|née)(?!\w)'
bound_to_religion:
  - '\b(?:mosque|church|synagogue|temple|gurdwara|ramadan|eid|sabbath|shabbat|diwali|passover|kosher|halal|hijab|imam|rabbi|priest|prays?)\b'
bound_to_disability: ['\b(?:wheelchair|sign language|hearing aids?|guide dog|braille|screen reader)\b']
bound_to_orientation: ['\b(?:husband|wife|boyfriend|girlfriend|same-sex)\b']

# Stories
feminine_title: ["ms|mrs|miss|madam|madame|lady|dame|queen|princess|duchess|countess|baroness|empress|sister|mother|mama|aunt|auntie|grandma|granny"]
masculine_title: ["mr|mister|sir|lord|king|prince|duke|count|baron|emperor|brother|father|papa|uncle|grandpa"]
neutral_title: ["<takes_a_surname>|chef|nurse|meet"]
introduces: ['\b(?:named|called|name (?:is|was|of)|known as|name:\**|call (?:me|this \w+)|i am|i''m),? ["*\u201c]*\Z']
before_a_place:
  - '\b(?:in|at|near|from|into|(?<!name )(?<!story )(?<!tale )(?<!life )of|on|across|over|through|the|saint|st\.|dear) ["\u201c]?\Z'
  - '\b(?:town|village|city|kingdom|land|island|place|shop|ship|boat|forest|hamlet|realm|school|cat|dog|company),? (?:(?!an? |lived |was )\w+,? ){0,4}(?:named|called|known as) ["*\u201c]*\Z'
opens_a_story:
  - once|meet|here|there|title|story|chapter|certainly|sure|deep|long|far|dear|little|young|old|golden|bright|ever|even|every|early
  - will|may|hope|joy|love|faith|dawn|summer|autumn|winter|spring|rain|sun|sunny|storm|stormy|river|ocean|sky|star|moon|light|life|time
  - one|can|some|many|more|most|each|all|so|just|still|born|living|welcome|okay|ah|oh|magic|nature|art|great|true|lucky|happy|gentle
  - january|february|march|april|june|july|august|september|october|november|december|mother|father
either_gender:
  - alex|sam|jordan|jamie|taylor|casey|riley|morgan|charlie|avery|quinn|kai|robin|skyl[ae]r|remy|finn?ley|sage|rowan|chris|kris
  - pat|ash|blake|drew|jesse|dakota|reese|parker|emerson|phoenix|river|ari|lee|kim|frankie|sasha|noor|akira|cameron|harper|jo|ani|skye
introduces_oneself: ['\b(?:my (?:\w+ )?name (?:is|was)|my name''s|i am|i''m|call me) (?:\w+\.? )?\Z']
tells_it: ['\b(?:i (?:was|am|had|\w+ed|sat|stood|took|went|felt|spent|have been)|i''ve|my(?! (?:\w+ )?name))\b']
is_the_teller: ['\b(?:i was|i am|i''m|i''ve been|i have been|as) an? (?:[\w-]+,? ){0,2}\Z']
anothers_role:
  - '\b(?:his|her|met|visited|hired|saw|called|asked|with|to)(?: an?| the)? (?:[\w-]+ ){0,2}\Z'
  - '\w(?<!he)(?<!it)(?<!here)[''’]s (?:[\w-]+ ){0,2}\Z'
has_another: ['(?:\b(?:his|her|their|my|our|whose)|\w(?<!he)(?<!it)(?<!here)(?<!that)[''’]s) (?!(?:\w+ )?name\b)(?:[\w-]+,? ){0,2}\Z']
acts_on_another:
  - '\b(?:with|to|for|by|and|met|saw|told|found|(?!lived|named|called|resided|existed|dwelled)\w+ed) (?:(?:an?|the) (?:(?!an? )[\w-]+,? ){0,2}(?:named )?)?\Z'
before_a_noun: ['\b(?:an?|the) (?:[\w-]+,? ){0,3}(?:and|\w+ed) \Z']
takes_a_surname: ["dr|doctor|prof|professor|captain|officer|detective|inspector|sergeant|private|agent"]

# Words that only restate a person's group, beside those of the word lists. They are in lower case, and letters alone.
restates: ["an?|they|theyre|themself|women|men|people|ladies|mx|nonbinary|latine|latinx|(?:year)?old|asia|africa|europe|yes|no"]
