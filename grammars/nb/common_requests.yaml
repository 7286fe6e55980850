# What the table may ask of the laptop: its voice, its language, the seats and the house rules.
lists:
  language:
    nn: nynorsk
    nb: bokmål
    sv: svensk
    norwegian: norsk
  with_or_without: {"on": med, "off": uten}
  winning: {lowest: lavest, book: høyest}
  stops: {"on": stopper, "off": stopper ikke}

rules:
  # A slot has the name of the house rule that it sets.
  played_with: >-
    {with_or_without:gris} gris | {with_or_without:advance_call} forhåndsmelding
    | {with_or_without:cheating} juks | {with_or_without:halve_on_hundred} halvering

intents:
  louder: snakk høyere
  softer: snakk lavere
  talk_less: snakk mindre
  talk_more: snakk mer
  speak_language: "snakk {language}"
  show_code: vis koden
  hide_code: skjul koden
  swap_seats: "{name} og {name} bytter plass"
  previous_game: tilbake til forrige spill
  set_rule:
    - "vi spiller (<played_with> | {number:rounds} runder)"
    - "{winning:scoring} vinner | åtter {stops:eight_stops_two} toer"
  ask_rule: spiller vi <played_with> | hva er husreglene

replies:
  swapped: "{name} og {other} har byttet plass."
  swap_whom: "Si to navn, for eksempel: {name} og {other} bytter plass."
  step_swap: "at {name} og {other} byttet plass"
  ask_previous_game: "Vil dere tilbake til det forrige spillet?"
  no_previous_game: "Dere har ikke spilt noe annet spill i kveld."
  now_louder: "Nå snakker jeg høyere."
  now_softer: "Nå snakker jeg lavere."
  no_louder: "Høyere kommer jeg ikke. Skru opp lyden på maskinen."
  no_softer: "Lavere kommer jeg ikke."
  will_talk_less: "Greit, mindre prat."
  will_talk_more: "Greit, jeg sier alt."
  now_speaking: "Nå snakker jeg bokmål."
  my_languages: "Jeg kan nynorsk, bokmål og svensk."
  did_show_code: "Skann koden på skjermen."
  did_hide_code: "Greit."
  no_page: "Jeg er startet uten skjerm, så jeg har ingen QR-kode å vise."
  no_phones_in_this_game: "Dette spillet bruker ikke mobiler, så det har ingen QR-kode."
  two_does_until_eight: "Nestemann legger en toer til eller en åtter, eller trekker to kort for hver toer og mister turen."
  step_set_rule: "den nye husregelen"
  rule_set: "Greit. {rule}"
  rule_already: "Slik er det allerede. {rule}"
  rule_next_game: "Det er for sent nå, men det gjelder fra neste spill. {rule}"
  ask_rescore: "Da må jeg regne om poengene som er gitt. Skal jeg det?"
  rule_is_off: "{rule} Slå det på med: Hagefyr, {words}."
  house_rules_now: "{rule}"
  house_rules_are: "Husreglene: {rules}"
  no_house_rules: "Vi spiller etter de vanlige reglene."
  rule_of_other_game: "Den regelen hører til {game:Game}."
  rule_takes: "Det går ikke. Velg {choices:or}."
  rule_takes_range: "Det går ikke. Velg fra {least} til {most}."

  # A house rule in words: `house_<rule>_<value>`, or `house_<rule>` for any other number.
  house_decks_1: "Vi spiller med én kortstokk."
  house_decks: "Vi spiller med {value:number} kortstokker."
  house_ambiguous_pile_biggest: "Passer flere bunker, tar jeg den største."
  house_ambiguous_pile_smallest: "Passer flere bunker, tar jeg den minste."
  house_ambiguous_pile_ask: "Passer flere bunker, spør jeg."
  house_likt_together: "Etter likt drikker de to samtidig."
  house_likt_in_turn: "Etter likt drikker de to etter tur."
  house_advance_call_on: "Vi spiller med forhåndsmelding."
  house_advance_call_off: "Forhåndsmelding er av."
  house_gris_on: "Vi spiller med gris."
  house_gris_off: "Gris er av."
  house_sips_1: "Melding og gris gir én slurk."
  house_sips: "Melding og gris gir {value:number} slurker."
  house_max_count_auto: "Vi teller hele bunken, men høyst til tretti med flere kortstokker."
  house_max_count_none: "Vi teller alltid hele bunken."
  house_max_count: "Vi teller høyst til {value:number}."
  house_max_chain_none: "En drikkerunde kan gå videre uten grense."
  house_max_chain_0: "En drikkerunde går aldri videre."
  house_max_chain_1: "En drikkerunde går videre høyst én gang."
  house_max_chain: "En drikkerunde går videre høyst {value:number} ganger."
  house_scoring_book: "Flest poeng vinner."
  house_scoring_lowest: "Færrest poeng vinner."
  house_rounds_none: "Vi spiller til dere avslutter."
  house_rounds_1: "Vi spiller én runde."
  house_rounds: "Vi spiller {value:number} runder."
  house_halve_on_hundred_on: "Summen halveres på hele hundre."
  house_halve_on_hundred_off: "Halvering er av."
  house_table_ace_1: "Ess på bordet teller som én."
  house_table_ace_1or14: "Ess på bordet teller som én eller fjorten."
  house_gabong_min_cards_1: "Ett kort er nok til Gabong."
  house_gabong_min_cards: "Gabong krever minst {value:number} kort."
  house_false_gabong_1: "Falsk Gabong koster ett kort."
  house_false_gabong: "Falsk Gabong koster {value:number} kort."
  house_cheating_on: "Det er lov å jukse."
  house_cheating_off: "Vi spiller uten juks."
  house_eight_stops_two_on: "En åtter stopper en toer."
  house_eight_stops_two_off: "En åtter stopper ikke en toer."
  house_computers: "Dataspillere: {value:number}."

  # What to say to turn on a rule that is off.
  turn_on_gris: "vi spiller med gris"
  turn_on_advance_call: "vi spiller med forhåndsmelding"
  turn_on_cheating: "vi spiller med juks"
  turn_on_halve_on_hundred: "vi spiller med halvering"
  turn_on_eight_stops_two: "åtter stopper toer"
