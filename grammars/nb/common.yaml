# Bokmål for every game. The first form of a word is the one that the laptop speaks.
lists:
  rank:
    1: ess | esset | 1
    2: to | toeren | 2
    3: tre | treeren | 3
    4: fire | fireren | 4
    5: fem | femmeren | 5
    6: seks | sekseren | 6
    7: sju | syv | sjueren | syveren | 7
    8: åtte | åtteren | 8
    9: ni | nieren | 9
    10: ti | tieren | 10
    11: knekt | knekten | 11
    12: dame | damen | dama | 12
    13: konge | kongen | 13
  rank_noun: {1: ess, 2: toer, 3: treer, 4: firer, 5: femmer, 6: sekser, 7: sjuer | syver, 8: åtter, 9: nier,
    10: tier, 11: knekt, 12: dame, 13: konge}
  rank_plural: {1: ess, 2: toere, 3: treere, 4: firere, 5: femmere, 6: seksere, 7: sjuere | syvere, 8: åttere,
    9: niere, 10: tiere, 11: knekter, 12: damer, 13: konger}
  suit: {S: spar, H: hjerter, D: ruter, C: kløver}
  number: {0: "null", 1: en | ett, 2: to, 3: tre, 4: fire, 5: fem, 6: seks, 7: sju | syv, 8: åtte, 9: ni, 10: ti,
    11: elleve, 12: tolv, 13: tretten, 14: fjorten, 15: femten, 16: seksten, 17: sytten, 18: atten, 19: nitten,
    20: tjue | tyve, 30: tretti | tredve, 40: førti | førr, 50: femti, 60: seksti, 70: sytti, 80: åtti, 90: nitti,
    100: hundre | ett hundre | et hundre}
  game: {hageleik: hageleik | hagelek, gabong: gabong, count: telling}
  card_mode: {real: med ekte kort | med kort, dealt: uten kort | på telefon}
  # Newcomers with these names can join by voice, as can all who have played here before.
  first_name:
    common: >-
      anders, andreas, anna, anne, bjørn, eirik, emil, emma, erik, hanna, henrik, håkon, ida, ingrid, jan, jon, jonas,
      julie, kari, knut, kristian, kristin, lars, lisa, magnus, maria, marit, marte, martin, nils, nora, ola, ole, per,
      sara, sigrid, silje, sindre, sofie, thea
  not_a_name:
    pronoun: jeg, du, han, hun, vi, dere, de, det, alle, ingen, noen, hvem, ikke

numbers:
  compounds: ["{0}{1}", "{1} og {0}"]  # tjuefem, fem og tyve
  hundreds: "{1} {0}"
  after_hundreds: og

rules:
  and: og
  "no": nei

intents:
  wake: hagefyr
  "yes": ja | jepp | jo | ja da | det stemmer
  "no": <no> [nei] | avbryt
  repeat: gjenta | en gang til | hva sa du
  whose_turn: hvem sin tur [er det] | hvems tur [er det] | hvem er det sin tur
  help: hjelp | hva kan (jeg|vi) si
  undo: angre | tilbake
  redo: "det var riktig likevel"
  pause: pause
  unpause: fortsett
  new_game: "nytt spill [{game} [{card_mode:cards}]]"
  reopen_game: åpne (forrige | siste) spill
  switch_game: "(bytt til | spill | [bytt] tilbake til) {game} [{card_mode:cards}] | bytt spill"
  quit: avslutt [spillet]
  leave: "{name} tar [en] pause"
  back: "{name} er tilbake"
  join: "{new_name:new} (blir med [etter {name}] | er med etter {name})"
  rename: "{name} (heter | skal hete) {new_name:new} | bytt navn på {name} til {new_name:new}"
  remove: "fjern {name}"
  name: "{name}"
  next_round: neste runde
  standings: stillingen | hva er stillingen
  leave_who: "jeg tar [en] pause"
  back_who: "jeg er tilbake"
  missing_name: "[det er | til] {name}"
  skip_step: hopp over

hints:
  "yes": ja
  "no": nei
  undo: angre
  pause: pause
  unpause: fortsett
  repeat: gjenta
  help: hjelp
  new_game: nytt spill
  next_round: neste runde
  standings: stillingen
  skip_step: hopp over

replies:
  and: og
  or: eller
  seat: spiller
  woken: "Hagefyr, {text}"
  help: "Dere kan si: {phrases:or}."
  did_you_say: "Sa dere {text}?"
  leave_who: "Hvem?"
  back_who: "Hvem?"
  listening: "Ja?"
  noted: "Greit."
  not_understood: "Det skjønte jeg ikke."
  not_now: "Det går ikke nå."
  example: "Si for eksempel: {text}."
  cancelled: Greit.
  cancelled_short: ""
  nothing_to_undo: Ingenting å angre.
  undone: "Angret: {what}."
  redone: "Gjelder likevel: {what}."
  nothing_to_redo: "Ingenting er angret."
  cannot_redo: "Kortet er stokket inn igjen. Gjør trekket på nytt."
  step_join: "at {name} ble med"
  step_leave: "pausen til {name}"
  step_back: "at {name} kom tilbake"
  step_remove: "at {name} ble fjernet"
  step_rename: "at {name} fikk navnet {to}"
  paused: Pause.
  still_paused: Spillet har pause.
  ask_quit: Vil dere avslutte?
  ask_new_game: "Vil dere starte {game:Game} på nytt?"
  ask_switch_game: "Vil dere bytte til {game:Game}?"
  reopened: Spillet er ferdig, men dere kan rette det.
  nothing_to_reopen: Ingen spill er ferdige ennå.
  ask_reopen_game: Vil dere åpne det siste ferdige spillet?
  ask_quit_unsaved: Spillet er ikke lagret. Frigjør plass på disken først, ellers går det tapt. Vil dere avslutte likevel?
  goodbye: Takk for i kveld!
  turn: "{name} sin tur."
  not_your_turn: "Det er {name} sin tur."
  left: "{name} tar pause."
  is_back: "{name} er tilbake."
  joined: "{name} er med."
  ask_join: "Skal {name} være med?"
  already_away: "{name} har pause allerede."
  removed: "{name} er ikke med lenger."
  renamed: "Navnet er nå {new}."
  name_taken: "{name} er allerede med."
  name_unusable: Et navn kan ha fra 1 til 60 tegn.
  table_full: "Bordet er fullt. Det er plass til {limit}."
  too_few: Dere må være minst tre.
  too_few_for_dealt: "Dere må være minst tre. Dataspillere kan fylle de tomme plassene: se husreglene."

rare:
  lists:
    # A card on the table is named by its number or in the definite form. These fit much other talk.
    rank: {2: toer, 3: treer, 4: firer, 5: femmer, 6: sekser, 7: sjuer | syver, 8: åtter, 9: nier, 10: tier}
