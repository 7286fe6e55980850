# Nynorsk for every game. The first form of a word is the one that the laptop speaks.
lists:
  rank:
    1: ess | esset | 1
    2: to | toaren | 2
    3: tre | trearen | 3
    4: fire | firaren | 4
    5: fem | femmaren | 5
    6: seks | seksaren | 6
    7: sju | sjau | sjuaren | 7
    8: åtte | åttaren | 8
    9: ni | niaren | 9
    10: ti | tiaren | 10
    11: knekt | knekten | 11
    12: dame | dama | 12
    13: konge | kongen | kong | 13
  rank_noun: {1: ess, 2: toar, 3: trear, 4: firar, 5: femmar, 6: seksar, 7: sjuar, 8: åttar, 9: niar, 10: tiar,
    11: knekt, 12: dame, 13: konge | kong}
  rank_plural: {1: ess, 2: toarar, 3: trearar, 4: firarar, 5: femmarar, 6: seksarar, 7: sjuarar, 8: åttarar,
    9: niarar, 10: tiarar, 11: knektar, 12: damer, 13: kongar}
  suit: {S: spar | ♠, H: hjarter | ♥, D: ruter | ♦, C: kløver | ♣}
  number: {0: "null", 1: ein | eitt, 2: to, 3: tre, 4: fire, 5: fem, 6: seks, 7: sju | sjau, 8: åtte, 9: ni, 10: ti,
    11: elleve, 12: tolv, 13: tretten, 14: fjorten, 15: femten, 16: seksten, 17: sytten, 18: atten, 19: nitten,
    20: tjue | tjuge, 30: tretti | tredve, 40: førti | førr, 50: femti, 60: seksti, 70: sytti, 80: åtti, 90: nitti,
    100: hundre | eitt hundre}
  game: {hageleik: hageleik, gabong: gabong, count: teljing}
  card_mode: {real: med ekte kort | med kort, dealt: utan kort | på telefon}
  # Newcomers with these names can join by voice, as can all who have played here before.
  first_name:
    common: >-
      anders, andreas, anna, anne, bjørn, eirik, emil, emma, erik, hanna, henrik, håkon, ida, ingrid, jan, jon, jonas,
      julie, kari, knut, kristian, kristin, lars, lisa, magnus, maria, marit, marte, martin, nils, nora, ola, ole, per,
      sara, sigrid, silje, sindre, sofie, thea
  not_a_name:
    pronoun: eg, du, han, ho, vi, me, de, dei, det, alle, ingen, nokon, kven, ikkje

numbers:
  compounds: ["{0}{1}", "{1} og {0}"]  # tjuefem, fem og tjue
  hundreds: "{1} {0}"
  after_hundreds: og

rules:
  and: og
  "no": nei

intents:
  wake: hagefyr
  "yes": ja | jau | jo | ja da | det stemmer
  "no": <no> [nei] | avbryt
  repeat: gjenta | ein gong til | kva sa du
  whose_turn: kven sin tur [er det] | kven er det sin tur
  help: hjelp | kva kan (eg|vi|me) seie
  undo: angre | tilbake
  redo: "det var rett likevel"
  pause: pause
  unpause: hald fram
  new_game: "nytt spel [{game} [{card_mode:cards}]]"
  reopen_game: opne (førre | siste) spel
  switch_game: "(byt til | spel | [byt] tilbake til) {game} [{card_mode:cards}] | byt spel"
  quit: avslutt [spelet]
  leave: "{name} tek [ein] pause"
  back: "{name} er (tilbake | attende)"
  join: "{new_name:new} ((blir | vert) med [etter {name}] | er med etter {name})"
  rename: "{name} (heiter | skal heite) {new_name:new} | byt namn på {name} til {new_name:new}"
  remove: "fjern {name}"
  name: "{name}"
  next_round: neste runde
  standings: stillinga | kva er stillinga
  leave_who: "eg tek [ein] pause"
  back_who: "eg er tilbake"
  missing_name: "[det er | til] {name}"
  skip_step: hopp over

hints:
  "yes": ja
  "no": nei
  undo: angre
  pause: pause
  unpause: hald fram
  repeat: gjenta
  help: hjelp
  new_game: nytt spel
  next_round: neste runde
  standings: stillinga
  skip_step: hopp over

replies:
  and: og
  or: eller
  seat: spelar
  woken: "Hagefyr, {text}"
  help: "De kan seie: {phrases:or}."
  did_you_say: "Sa de {text}?"
  leave_who: "Kven?"
  back_who: "Kven?"
  listening: "Ja?"
  noted: "Greitt."
  not_understood: "Det skjøna eg ikkje."
  not_now: "Det går ikkje no."
  example: "Sei til dømes: {text}."
  cancelled: Greitt.
  cancelled_short: ""
  nothing_to_undo: Ingenting å angre.
  undone: "Angra: {what}."
  redone: "Gjeld likevel: {what}."
  nothing_to_redo: "Ingenting er angra."
  cannot_redo: "Kortet er stokka inn att. Gjer trekket på nytt."
  step_join: "at {name} blei med"
  step_leave: "pausen til {name}"
  step_back: "at {name} kom tilbake"
  step_remove: "at {name} blei fjerna"
  step_rename: "at {name} fekk namnet {to}"
  paused: Pause.
  still_paused: Spelet har pause.
  ask_quit: Vil de avslutte?
  ask_new_game: "Vil de starte {game:Game} på nytt?"
  ask_switch_game: "Vil de byte til {game:Game}?"
  reopened: Spelet er ferdig, men de kan rette det.
  nothing_to_reopen: Ingen spel er ferdige enno.
  ask_reopen_game: Vil de opne det siste ferdige spelet?
  ask_quit_unsaved: Spelet er ikkje lagra. Frigjer plass på disken først, elles går det tapt. Vil de avslutte likevel?
  goodbye: Takk for i kveld!
  turn: "{name} sin tur."
  not_your_turn: "Det er {name} sin tur."
  left: "{name} tek pause."
  is_back: "{name} er tilbake."
  joined: "{name} er med."
  ask_join: "Skal {name} vere med?"
  already_away: "{name} har allereie pause."
  removed: "{name} er ikkje med lenger."
  renamed: "Namnet er no {new}."
  name_taken: "{name} er allereie med."
  name_unusable: Eit namn kan ha frå 1 til 60 teikn.
  table_full: "Bordet er fullt. Det er plass til {limit}."
  too_few: De må vere minst tre.
  too_few_for_dealt: "De må vere minst tre. Dataspelarar kan fylle dei tomme plassane: sjå husreglane."

rare:
  lists:
    # A card on the table is named by its number or in the definite form. These fit much other talk.
    rank: {2: toar, 3: trear, 4: firar, 5: femmar, 6: seksar, 7: sjuar, 8: åttar, 9: niar, 10: tiar}
