# What the table may ask of the laptop: its voice, its language, the seats and the house rules.
lists:
  language:
    nn: nynorsk
    nb: bokmål
    sv: svensk
    norwegian: norsk
  with_or_without: {"on": med, "off": utan}
  winning: {lowest: lågast, book: høgast}
  stops: {"on": stoppar, "off": stoppar ikkje}

rules:
  # A slot has the name of the house rule that it sets.
  played_with: >-
    {with_or_without:gris} gris | {with_or_without:advance_call} førehandsmelding
    | {with_or_without:cheating} juks | {with_or_without:halve_on_hundred} halvering

intents:
  louder: snakk høgare
  softer: snakk lågare
  talk_less: snakk mindre
  talk_more: snakk meir
  speak_language: "snakk {language}"
  show_code: vis koden
  hide_code: skjul koden
  swap_seats: "{name} og {name} byter plass"
  previous_game: tilbake til førre spel
  set_rule:
    - "vi spelar (<played_with> | {number:rounds} rundar)"
    - "{winning:scoring} vinn | åttar {stops:eight_stops_two} toar"
  ask_rule: spelar vi <played_with> | kva er husreglane

replies:
  swapped: "{name} og {other} har bytt plass."
  swap_whom: "Sei to namn, til dømes: {name} og {other} byter plass."
  step_swap: "at {name} og {other} bytte plass"
  ask_previous_game: "Vil de tilbake til det førre spelet?"
  no_previous_game: "De har ikkje spelt noko anna spel i kveld."
  now_louder: "No snakkar eg høgare."
  now_softer: "No snakkar eg lågare."
  no_louder: "Høgare kjem eg ikkje. Skru opp lyden på maskina."
  no_softer: "Lågare kjem eg ikkje."
  will_talk_less: "Greitt, mindre prat."
  will_talk_more: "Greitt, eg seier alt."
  now_speaking: "No snakkar eg nynorsk."
  my_languages: "Eg kan nynorsk, bokmål og svensk."
  did_show_code: "Skann koden på skjermen."
  did_hide_code: "Greitt."
  no_page: "Eg er starta utan skjerm, så eg har ingen QR-kode å vise."
  no_phones_in_this_game: "Dette spelet bruker ikkje mobilar, så det har ingen QR-kode."
  two_does_until_eight: "Nestemann legg ein toar til eller ein åttar, eller trekkjer to kort for kvar toar og mistar turen."
  step_set_rule: "den nye husregelen"
  rule_set: "Greitt. {rule}"
  rule_already: "Slik er det allereie. {rule}"
  rule_next_game: "Det er for seint no, men det gjeld frå neste spel. {rule}"
  ask_rescore: "Då må eg rekne om poenga som er gitt. Skal eg det?"
  rule_is_off: "{rule} Slå det på med: Hagefyr, {words}."
  house_rules_now: "{rule}"
  house_rules_are: "Husreglane: {rules}"
  no_house_rules: "Vi spelar etter dei vanlege reglane."
  rule_of_other_game: "Den regelen høyrer til {game:Game}."
  rule_takes: "Det går ikkje. Vel {choices:or}."
  rule_takes_range: "Det går ikkje. Vel frå {least} til {most}."

  # A house rule in words: `house_<rule>_<value>`, or `house_<rule>` for any other number.
  house_decks_1: "Vi spelar med éin kortstokk."
  house_decks: "Vi spelar med {value:number} kortstokkar."
  house_ambiguous_pile_biggest: "Passar fleire bunkar, tek eg den største."
  house_ambiguous_pile_smallest: "Passar fleire bunkar, tek eg den minste."
  house_ambiguous_pile_ask: "Passar fleire bunkar, spør eg."
  house_likt_together: "Etter likt drikk dei to samtidig."
  house_likt_in_turn: "Etter likt drikk dei to etter tur."
  house_advance_call_on: "Vi spelar med førehandsmelding."
  house_advance_call_off: "Førehandsmelding er av."
  house_gris_on: "Vi spelar med gris."
  house_gris_off: "Gris er av."
  house_sips_1: "Melding og gris gir éin slurk."
  house_sips: "Melding og gris gir {value:number} slurkar."
  house_max_count_auto: "Vi tel heile bunken, men høgst til tretti med fleire kortstokkar."
  house_max_count_none: "Vi tel alltid heile bunken."
  house_max_count: "Vi tel høgst til {value:number}."
  house_max_chain_none: "Ei drikkerunde kan gå vidare utan grense."
  house_max_chain_0: "Ei drikkerunde går aldri vidare."
  house_max_chain_1: "Ei drikkerunde går vidare høgst éin gong."
  house_max_chain: "Ei drikkerunde går vidare høgst {value:number} gonger."
  house_scoring_book: "Flest poeng vinn."
  house_scoring_lowest: "Færrast poeng vinn."
  house_rounds_none: "Vi spelar til de avsluttar."
  house_rounds_1: "Vi spelar éin runde."
  house_rounds: "Vi spelar {value:number} rundar."
  house_halve_on_hundred_on: "Summen blir halvert på heile hundre."
  house_halve_on_hundred_off: "Halvering er av."
  house_table_ace_1: "Ess på bordet tel som ein."
  house_table_ace_1or14: "Ess på bordet tel som ein eller fjorten."
  house_gabong_min_cards_1: "Eitt kort er nok til Gabong."
  house_gabong_min_cards: "Gabong krev minst {value:number} kort."
  house_false_gabong_1: "Falsk Gabong kostar eitt kort."
  house_false_gabong: "Falsk Gabong kostar {value:number} kort."
  house_cheating_on: "Det er lov å jukse."
  house_cheating_off: "Vi spelar utan juks."
  house_eight_stops_two_on: "Ein åttar stoppar ein toar."
  house_eight_stops_two_off: "Ein åttar stoppar ikkje ein toar."
  house_computers: "Dataspelarar: {value:number}."

  # What to say to turn on a rule that is off.
  turn_on_gris: "vi spelar med gris"
  turn_on_advance_call: "vi spelar med førehandsmelding"
  turn_on_cheating: "vi spelar med juks"
  turn_on_halve_on_hundred: "vi spelar med halvering"
  turn_on_eight_stops_two: "åttar stoppar toar"
