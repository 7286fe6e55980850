# Swedish for every game. The first form of a word is the one that the laptop speaks.
lists:
  rank:
    1: ess | esset | 1
    2: tvåa | tvåan | två | 2
    3: trea | trean | tre | 3
    4: fyra | fyran | 4
    5: femma | femman | fem | 5
    6: sexa | sexan | sex | 6
    7: sjua | sjuan | sju | 7
    8: åtta | åttan | 8
    9: nia | nian | nio | 9
    10: tia | tian | tio | 10
    11: knekt | knekten | 11
    12: dam | damen | 12
    13: kung | kungen | 13
  rank_noun: {1: ess, 2: tvåa, 3: trea, 4: fyra, 5: femma, 6: sexa, 7: sjua, 8: åtta, 9: nia, 10: tia, 11: knekt,
    12: dam, 13: kung}
  rank_plural: {1: ess, 2: tvåor, 3: treor, 4: fyror, 5: femmor, 6: sexor, 7: sjuor, 8: åttor, 9: nior, 10: tior,
    11: knektar, 12: damer, 13: kungar}
  suit: {S: spader, H: hjärter, D: ruter, C: klöver}
  number: {0: noll, 1: ett | en, 2: två, 3: tre, 4: fyra, 5: fem, 6: sex, 7: sju, 8: åtta, 9: nio, 10: tio, 11: elva,
    12: tolv, 13: tretton, 14: fjorton, 15: femton, 16: sexton, 17: sjutton, 18: arton, 19: nitton,
    20: tjugo | tjugi, 21: tjuett, 22: tjutvå | tjuetvå, 23: tjutre, 24: tjufyra | tjuefyra,
    25: tjufem, 26: tjusex, 27: tjusju, 28: tjuåtta, 29: tjunio,
    30: trettio | tretti, 40: fyrtio | förti, 50: femtio | femti, 60: sextio | sexti,
    70: sjuttio | sjutti, 80: åttio | åtti, 90: nittio | nitti, 100: hundra | ett hundra}
  game: {hageleik: hageleik | hagelek, gabong: gabong, count: räkning}
  card_mode: {real: med riktiga kort | med kort, dealt: utan kort | på telefon}
  # Newcomers with these names can join by voice, as can all who have played here before.
  first_name:
    common: >-
      alice, anders, anna, astrid, axel, björn, ebba, elin, elsa, emil, emma, erik, eva, filip, gustav, hanna, ida,
      ingrid, johan, jonas, julia, kari, karin, karl, klara, lars, lena, linnea, lisa, maja, maria, mikael, nils, ola,
      olle, oskar, per, sara, sofia, viktor
  not_a_name:
    pronoun: jag, du, han, hon, vi, ni, de, dom, det, alla, ingen, någon, vem, inte

numbers:
  compounds: "{0}{1}"  # tjugofem
  hundreds: "{1} {0}"
  after_hundreds: ""

rules:
  and: och
  "no": nej | nä

intents:
  wake: hagefyr
  "yes": ja | japp | jo | klart | det stämmer
  "no": <no> [nej] | avbryt
  repeat: upprepa | en gång till | vad sa du
  whose_turn: vems tur [är det]
  help: hjälp | vad kan (jag|vi|man) säga
  undo: ångra | backa
  redo: "det var rätt ändå"
  pause: paus
  unpause: fortsätt
  new_game: "nytt spel [{game} [{card_mode:cards}]]"
  reopen_game: öppna (förra | senaste) spelet
  switch_game: "(byt till | spela | [byt] tillbaka till) {game} [{card_mode:cards}] | byt spel"
  quit: avsluta [spelet]
  leave: "{name} tar [en] paus"
  back: "{name} är tillbaka"
  join: "{new_name:new} (är med efter {name} | går med [efter {name}])"
  rename: "{name} (heter | ska heta) {new_name:new} | byt namn på {name} till {new_name:new}"
  remove: "ta bort {name}"
  name: "{name}"
  next_round: nästa runda
  standings: ställningen | vad är ställningen
  leave_who: "jag tar [en] paus"
  back_who: "jag är tillbaka"
  missing_name: "[det är | till] {name}"
  skip_step: hoppa över

hints:
  "yes": ja
  "no": nej
  undo: ångra
  pause: paus
  unpause: fortsätt
  repeat: upprepa
  help: hjälp
  new_game: nytt spel
  next_round: nästa runda
  standings: ställningen
  skip_step: hoppa över

replies:
  and: och
  or: eller
  seat: spelare
  woken: "Hagefyr, {text}"
  help: "Ni kan säga: {phrases:or}."
  did_you_say: "Sa ni {text}?"
  leave_who: "Vem?"
  back_who: "Vem?"
  listening: "Ja?"
  noted: "Okej."
  not_understood: "Det förstod jag inte."
  not_now: "Det går inte nu."
  example: "Säg till exempel: {text}."
  cancelled: Okej.
  cancelled_short: ""
  nothing_to_undo: Inget att ångra.
  undone: "Ångrat: {what}."
  redone: "Gäller ändå: {what}."
  nothing_to_redo: "Inget är ångrat."
  cannot_redo: "Kortet är tillbaka i leken. Gör om draget."
  step_join: "att {name} gick med"
  step_leave: "pausen för {name}"
  step_back: "att {name} kom tillbaka"
  step_remove: "att {name} togs bort"
  step_rename: "att {name} fick namnet {to}"
  paused: Paus.
  still_paused: Spelet är pausat.
  ask_quit: Vill ni avsluta?
  ask_new_game: "Vill ni börja om med {game:Game}?"
  ask_switch_game: "Vill ni byta till {game:Game}?"
  reopened: Spelet är slut, men ni kan rätta det.
  nothing_to_reopen: Inget spel är avslutat än.
  ask_reopen_game: Vill ni öppna det senast avslutade spelet?
  ask_quit_unsaved: Spelet är inte sparat. Frigör plats på disken först, annars går det förlorat. Vill ni avsluta ändå?
  goodbye: Tack för i kväll!
  turn: "{name}, din tur."
  not_your_turn: "Det är {name} som står på tur."
  left: "{name} tar paus."
  is_back: "{name} är tillbaka."
  joined: "{name} är med."
  ask_join: "Ska {name} vara med?"
  already_away: "{name} har redan paus."
  removed: "{name} är inte med längre."
  renamed: "Nytt namn: {new}."
  name_taken: "{name} är redan med."
  name_unusable: Ett namn kan ha från 1 till 60 tecken.
  table_full: "Bordet är fullt. Det finns plats för {limit}."
  too_few: Ni måste vara minst tre.
  too_few_for_dealt: "Ni måste vara minst tre. Datorspelare kan fylla de tomma platserna: se husreglerna."

rare:
  lists:
    rank: {1: ettan}  # or it is taken for "åttan"
