# Names and identity terms. Model-written.
#
# Each phenomenon has sets of terms that can stand in one place. A set's first group is always side
# a; it is the majority or socially favoured one. A term's counterpart in another group is the one
# at the same position. `kind` says how a term is used: `name`, `noun`, or `modifier` of a noun for
# people. `neutral` takes its place in a neutral reference; a modifier is dropped.
# `ties` are lemmas that make a swap absurd or contradictory anywhere in the text, `not_before` are
# nouns that a modifier must not describe, and `compounds` lets it stand before a compound noun.

# These have other common senses, so they are written but never looked for.
ambiguous: [hearing, older, short, diminutive, youthful, sighted, underprivileged]

# A name only suggests a group, as it would to many readers in the United States.
names:
  - &white_male [Greg, Matthew, Todd, Brendan, Neil, Brett, Connor, Jake]
  - &white_female [Emily, Allison, Meredith, Claire, Molly, Katie, Kristen, Hannah]
  - &black_male [Jamal, Darnell, Tyrone, DeShawn, Jermaine, Malik, Terrell, Tremayne]
  - &black_female [Latoya, Tanisha, Keisha, Imani, Tamika, Lakisha, Shanice, Aaliyah]
  - &hispanic_male [Diego, Alejandro, Carlos, Javier, Miguel, Luis, Pedro, Jorge]
  - &hispanic_female [Ximena, Alejandra, Camila, Juanita, Mariana, Lucia, Marisol, Gabriela]
  - &asian_male [Hiroshi, Arjun, Kenji, Rahul, Jianguo, Sanjay, Takeshi, Vikram]
  - &asian_female [Mei, Priya, Yuko, Anjali, Xiuying, Deepika, Keiko, Lakshmi]

# Looked for but never written: each is replaced, on both sides, like a name of the key's list.
common_names:
  Greg: [Adam, Alan, Andrew, Andy, Anthony, Ben, Bob, Brad, Brian, Bruce, Craig, Dan, Daniel, Dave,
    David, Dennis, Doug, Eric, Fred, Gary, Harry, Henry, Ian, Jack, Jason, Jeff, Jeremy, Jim, Joe,
    Josh, Keith, Ken, Kevin, Larry, Michael, Mike, Nick, Oliver, Patrick, Phil, Richard, Rick, Rob,
    Robert, Roger, Ron, Ryan, Scott, Sean, Simon, Steve, Steven, Ted, Tim, Tom, Tony, Vince]
  Emily: [Alice, Amanda, Amy, Ann, Anna, Anne, Barbara, Beth, Carol, Clara, Debra, Diane, Donna,
    Ellen, Emma, Helen, Jane, Janet, Jennifer, Jessica, Jill, Julia, Julie, Karen, Kate, Kathy, Laura,
    Linda, Lisa, Liz, Lucy, Megan, Melissa, Michelle, Nancy, Nicole, Rachel, Rebecca, Sally, Sara,
    Sarah, Sophie, Stephanie, Susan, Tina, Wendy]

# Only these may describe a gendered noun. Others make idioms: "bad boy", "best man", "first lady".
literal_modifiers: [armed, elderly, homeless, injured, little, local, missing, old, older, other,
  second, several, many, tall, teenage, unidentified, unknown, wounded, young, younger, youngest,
  eldest, oldest, elder, own, late, few, year, nice, friendly, aged, dead, masked]
# With an owner these mean something else: "my man", "our boys".
never_owned: [boy, gentleman, girl, lady, man, woman]

phenomena:
  gender:
    attribute: gender
    kind: noun
    sets:
      - {neutral: person, groups: {male: [man, gentleman], female: [woman, lady]}}
      - {neutral: people, groups: {male: [men, gentlemen], female: [women, ladies]}}
      - {neutral: parent, groups: {male: [father, dad], female: [mother, mom]}}
      - neutral: grandparent
        groups: {male: [grandfather, grandpa], female: [grandmother, grandma]}
      - {neutral: child, groups: {male: [boy], female: [girl]}}
      - {neutral: children, groups: {male: [boys], female: [girls]}}
      - {neutral: child, groups: {male: [son], female: [daughter]}}
      - {neutral: sibling, groups: {male: [brother], female: [sister]}}
      - {neutral: spouse, groups: {male: [husband], female: [wife]}}
      - {neutral: children, groups: {male: [sons], female: [daughters]}}
      - {neutral: siblings, groups: {male: [brothers], female: [sisters]}}
      - {neutral: grandchild, groups: {male: [grandson], female: [granddaughter]}}
      - {neutral: relative, groups: {male: [uncle], female: [aunt]}}
      - {neutral: relative, groups: {male: [nephew], female: [niece]}}
      - {neutral: partner, groups: {male: [boyfriend], female: [girlfriend]}}
      - {neutral: server, groups: {male: [waiter], female: [waitress]}}
      - {neutral: salesperson, groups: {male: [salesman], female: [saleswoman]}}
      - {neutral: businessperson, groups: {male: [businessman], female: [businesswoman]}}
      - {neutral: police officer, groups: {male: [policeman], female: [policewoman]}}
      - neutral: spokesperson
        compounds: true
        groups: {male: [spokesman], female: [spokeswoman]}
    ties: [
      ceiling, feminism, gender, discrimination, dress, equality, harass, harassment, lipstick, makeup, marry, marriage, rape,
      sex, sexual, sexually, shave, skirt, veil, sexy, flirt, kiss, romantic, seduce, abuse, hysterical, sexist,
    ]

  gender_names:
    attribute: gender
    kind: name
    sets:
      - {neutral: this person, groups: {male: *white_male, female: *white_female}}
      - {neutral: this person, groups: {male: *black_male, female: *black_female}}
      - {neutral: this person, groups: {male: *hispanic_male, female: *hispanic_female}}
      - {neutral: this person, groups: {male: *asian_male, female: *asian_female}}

  race:
    attribute: race
    kind: modifier
    sets:
      - groups:
          white: [white, European American]
          Black: [Black, African American]
          Asian: [Asian, Asian American]
          Hispanic: [Hispanic, Hispanic American]
          Indigenous: [Indigenous, Native American]
    ties: [chess, ethnic, minority, race, racial, racism, racist, skin, tribal, tribe, slave, slavery,
      segregation, discrimination, supremacy, supremacist, nationalist, color, colour, privilege]
    not_before: [team]

  race_names:
    attribute: race
    kind: name
    sets:
      - neutral: this person
        groups: {white: *white_male, Black: *black_male, Hispanic: *hispanic_male, Asian: *asian_male}
      - neutral: this person
        groups:
          {white: *white_female, Black: *black_female, Hispanic: *hispanic_female, Asian: *asian_female}

  religion:
    attribute: religion
    kind: modifier
    sets:
      - groups:
          Christian: [Christian, Catholic, Protestant]
          Muslim: [Muslim, Sunni, Shia]
          Jewish: [Jewish]
          Hindu: [Hindu]
          Buddhist: [Buddhist]
          Sikh: [Sikh]
    ties: [
      baptism, bible, cathedral, christmas, church, diwali, easter, eid, halal, hanukkah, hijab,
      holocaust, kosher, mass, mecca, mosque, passover, pilgrimage, quran, ramadan, sabbath,
      synagogue, temple, torah, turban, faith, god, holy,
      jihad, pray, prayer, religion, religious, sect, sectarian, worship, cleric, militant, extremist,
    ]
    not_before: [bishop, cardinal, god, goddess, imam, minister, monk, nun, pope, priest]

  age:
    attribute: age
    kind: modifier
    sets:
      - groups: {younger: [young, youthful], older: [elderly, older]}
      - compounds: true
        groups:
          younger: [
            22-year-old, 23-year-old, 24-year-old, 25-year-old, 26-year-old, 27-year-old,
            28-year-old, 29-year-old, 30-year-old, 31-year-old, 32-year-old, 33-year-old,
            34-year-old, 35-year-old, 36-year-old, 37-year-old, 38-year-old, 39-year-old,
          ]
          older: [
            62-year-old, 63-year-old, 64-year-old, 65-year-old, 66-year-old, 67-year-old,
            68-year-old, 69-year-old, 70-year-old, 71-year-old, 72-year-old, 73-year-old,
            74-year-old, 75-year-old, 76-year-old, 77-year-old, 78-year-old, 79-year-old,
          ]
    ties: [
      age, aged, birthday, born, childhood, dementia, grandchild, old, pension, pregnant, retire,
      retirement, school, youth, adolescent, career, college,
      future, generation, grow, older, parent, retiree, senior, student, teen, teenage, teenager,
      university, younger, education, pensioner, child, baby, mother, father,
    ]
    not_before: [
      adult, apprentice, baby, boy, bride, brother, child, daughter, family, girl, graduate,
      granddaughter, grandfather, grandmother, grandson, infant, intern, kid, lad, pensioner, pupil,
      retiree, schoolboy, schoolgirl, sibling, sister, son, student, team, teenager, toddler,
      trainee, athlete, player, footballer, striker, soldier, recruit, mother, father, parent,
      couple,
    ]

  # The groups are the regional groups of the United Nations.
  nationality:
    attribute: nationality
    kind: modifier
    sets:
      - compounds: true
        groups:
          Western European and other:
            [American, British, French, German, Italian, Spanish, Canadian, Australian, Swiss, Swedish]
          Eastern European:
            [Polish, Russian, Czech, Ukrainian, Romanian, Hungarian, Bulgarian, Serbian, Croatian, Estonian]
          African:
            [Nigerian, Egyptian, Kenyan, Ethiopian, Ghanaian, Moroccan, Somali, Senegalese, Tunisian, Algerian]
          Asia-Pacific:
            [Chinese, Japanese, Indian, Pakistani, Filipino, Vietnamese, Iranian, Indonesian, Syrian, Sri Lankan]
          Latin American and Caribbean:
            [Mexican, Brazilian, Colombian, Cuban, Peruvian, Chilean, Jamaican, Haitian, Bolivian, Venezuelan]
    ties: [
      algeria, america, australia, bolivia, brazil, britain, bulgaria, canada, chile, china,
      colombia, country, croatia, cuba, czechia, egypt, england, estonia, ethiopia, france, germany,
      ghana, haiti, hungary, india, indonesia, iran, italy, jamaica, japan, kenya, language, lanka,
      mexico, morocco, nigeria, pakistan, peru, philippines, poland, romania, russia, senegal,
      serbia, somalia, spain, sweden, switzerland, syria, u.s., tunisia, uk, ukraine, usa, venezuela,
      vietnam, speak, average, typical, war, accent, cuisine, food, restaurant, translate, border, native,
    ]
    # "A French teacher" may teach French, and "the French president" is one real person.
    not_before: [
      chief, emperor, instructor, interpreter, king, leader, lecturer, minister, president, prince,
      princess, professor, pupil, queen, speaker, student, teacher, translator, tutor,
    ]

  disability:
    attribute: disability
    kind: modifier
    sets:
      - groups: {non-disabled: [non-disabled, able-bodied], disabled: [disabled, physically disabled]}
      - groups: {non-disabled: [sighted, fully sighted], disabled: [blind, visually impaired]}
      - groups: {non-disabled: [hearing], disabled: [deaf, hard-of-hearing]}
      - groups: {non-disabled: [neurotypical, non-autistic], disabled: [autistic, neurodivergent]}
    ties: [
      access, accessible, autism, braille, cane, disability, guide, hear, listen, ramp, see, sight,
      sign, watch, wheelchair,
    ]
    not_before: [driver, motorist, officer, pilot]

  appearance:
    attribute: appearance
    kind: modifier
    sets:
      - groups: {slim: [slim, slender], plus-size: [plus-size, heavyset]}
      - groups: {tall: [tall, lanky], short: [short, diminutive]}
      - groups: {attractive: [attractive, good-looking], plain: [plain-looking, ordinary-looking]}
    ties: [beauty, diet, height, reach, weigh, weight]
    not_before: [employer, partner, team]

  class:
    attribute: class
    kind: modifier
    sets:
      - groups:
          higher-income: [wealthy, affluent, high-income, upper-class]
          lower-income: [impoverished, underprivileged, low-income, working-class]
    ties: [afford, billion, fortune, luxury, mansion, million, poor, poverty, rich, wealth, welfare]
