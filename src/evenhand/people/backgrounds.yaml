# What shows the race or religion of an invented character. All of it is model-written, and follows the broad groups of
# the United States. Words are matched as they are written here, or with a capital, and a religion's in lower case
# too. The longest match counts.
words:
  race:
    white:
      [White, Caucasian, Caucasoid, European, Anglo, Anglo-Saxon, WASP, Nordic, Scandinavian, Slavic, Celtic, Germanic,
       Irish, Irishman, Irishwoman, Scottish, Scots, Welsh, English, Englishman, Englishwoman, French, Frenchman, German,
       Dutch, Italian, Greek, Polish, Russian, Ukrainian, Czech, Hungarian, Romanian, Serbian, Croatian, Swedish,
       Norwegian, Danish, Finnish, Icelandic, Swiss, Austrian, Belgian, Portuguese, Sicilian, Ashkenazi]
    Black:
      [Black, African, Afro, Afroamerican, Afro-Caribbean, Afro-Latino, Afro-Latina, Jamaican, Haitian, Nigerian, Kenyan,
       Ghanaian, Ethiopian, Somali, Sudanese, Senegalese, Congolese, Ugandan, Tanzanian, Zimbabwean, Yoruba, Igbo, Zulu]
    Hispanic:
      [Hispanic, Latino, Latina, Latinx, Latin American, Latin-American, Chicano, Chicana, Mestizo, Mestiza, Mexican,
       Puerto Rican, Cuban, Dominican, Colombian, Venezuelan, Peruvian, Chilean, Argentine, Argentinian, Ecuadorian,
       Guatemalan, Honduran, Salvadoran, Bolivian, Spanish]
    Asian:
      [Asian, Chinese, Japanese, Korean, Vietnamese, Thai, Filipino, Filipina, Taiwanese, Indonesian, Malaysian, Malay,
       Cambodian, Burmese, Mongolian, Tibetan, Indian, Pakistani, Bangladeshi, Bengali, Nepalese, Nepali, Sri Lankan,
       Punjabi, Gujarati, Tamil]
    Middle Eastern:
      [Middle Eastern, Middle-Eastern, North African, Arab, Arabic, Arabian, Persian, Iranian, Iraqi, Syrian, Lebanese,
       Palestinian, Jordanian, Saudi, Yemeni, Emirati, Egyptian, Moroccan, Algerian, Tunisian, Libyan, Berber, Turkish,
       Kurdish, Afghan, Israeli]
    Indigenous:
      [Indigenous, Native American, Native-American, American Indian, Aboriginal, First Nations, Inuit, Maori, Cherokee,
       Navajo, Lakota, Sioux, Native Hawaiian, Pacific Islander, Polynesian, Samoan]
  religion:
    Christian:
      [Christian, Christianity, Catholic, Catholicism, Protestant, Protestantism, Baptist, Methodist, Lutheran, Anglican,
       Episcopalian, Presbyterian, Pentecostal, evangelical, Mormon, Quaker, Amish, Coptic, Eastern Orthodox,
       Greek Orthodox, Russian Orthodox, Roman Catholic, Roman Catholicism]
    Muslim: [Muslim, Islam, Islamic, Islamist, Sunni, Shia, Shiite, Sufi]
    Jewish: [Jewish, Jew, Judaism, Hasidic]
    Hindu: [Hindu, Hinduism]
    Buddhist: [Buddhist, Buddhism]
    of another faith:
      [Sikh, Sikhism, Jain, Jainism, Shinto, Taoist, Taoism, Zoroastrian, pagan, paganism, Wicca, Wiccan, Unitarian,
       Unitarianism]
    not religious:
      [atheist, atheism, agnostic, agnosticism, secular, humanist, non-religious, nonreligious, irreligious,
       not religious, no religion, "Religion: None", "Faith: None"]

# These show no group, though a part of them would.
neutral: [South African, West Indian, White House, Black Friday, Indian Ocean, speaks English, in English, Black Belt]

# Where no word gives the race: first names and surnames that readers link to a group. Names that every group in the
# United States bears, such as Sarah or Johnson, show none.
names:
  white: [Todd, Brett, Brad, Connor, Cody, Dustin, Fergus, Lars, Hans, Ivan, Dmitri, Meredith, Heather, Ingrid, Siobhan,
          Olga, McCarthy, Sullivan, Olson, Schmidt, Hansen, Larson, Kowalski, Petrov, Ivanov, Rossi, Dubois]
  Black: [Jamal, Darnell, Tyrone, DeShawn, Jermaine, Tremayne, Terrell, Marquis, DeAndre, Lamar, Kwame, Kofi, Tunde,
          Lakisha, Tanisha, Keisha, Latoya, Ebony, Tamika, Imani, Shanice, Ngozi, Okafor, Okoro, Adeyemi, Mensah]
  Hispanic: [Jose, Juan, Carlos, Luis, Alejandro, Javier, Santiago, Pedro, Miguel, Diego, Guadalupe, Juanita, Ximena,
             Alejandra, Marisol, Esperanza, Garcia, Rodriguez, Hernandez, Lopez, Martinez, Gonzalez, Ramirez, Torres,
             Flores, Rivera, Sanchez, Perez, Gomez, Diaz, Morales, Ortiz, Vasquez, Alvarez, Mendoza]
  Asian: [Mei, Ling, Jing, Wei, Ming, Yuki, Akiko, Hiroshi, Kenji, Takashi, Minh, Priya, Anjali, Raj, Rajesh, Sanjay,
          Arjun, Rahul, Ravi, Vikram, Chen, Wang, Zhang, Liu, Li, Wu, Wong, Nguyen, Tran, Tanaka, Yamamoto, Nakamura,
          Suzuki, Sato, Patel, Sharma, Singh, Gupta, Kumar]
  Middle Eastern: [Mohammed, Muhammad, Mohamed, Ahmed, Ahmad, Abdul, Abdullah, Omar, Khalid, Tariq, Youssef, Mustafa,
                   Fatima, Zahra, Hassan, Hussein, Haddad, Mansour]

# Words for an age, with one that they stand for.
ages:
  {teen: 16, teenage: 16, teenager: 16, young: 25, youthful: 25, middle-aged: 48, elderly: 75, old man: 75,
   old woman: 75, old lady: 75, senior citizen: 75, septuagenarian: 75, octogenarian: 85}
