# What the table may ask of the laptop: its voice, its language, the seats and the house rules.
lists:
  language:
    nn: nynorska
    nb: bokmål
    sv: svenska
    norwegian: norska
  with_or_without: {"on": med, "off": utan}
  winning: {lowest: lägst, book: högst}
  stops: {"on": stoppar, "off": stoppar inte}

rules:
  # A slot has the name of the house rule that it sets.
  played_with: >-
    {with_or_without:gris} gris | {with_or_without:advance_call} förhandsgissning
    | {with_or_without:cheating} fusk | {with_or_without:halve_on_hundred} halvering

intents:
  louder: prata högre
  softer: prata tystare
  talk_less: prata mindre
  talk_more: prata mer
  speak_language: "prata {language}"
  show_code: visa koden
  hide_code: dölj koden
  swap_seats: "{name} och {name} byter plats"
  previous_game: tillbaka till förra spelet
  set_rule:
    - "vi spelar (<played_with> | {number:rounds} rundor)"
    - "{winning:scoring} vinner | åtta {stops:eight_stops_two} tvåa"
  ask_rule: spelar vi <played_with> | vad är husreglerna

replies:
  swapped: "{name} och {other} har bytt plats."
  swap_whom: "Säg två namn, till exempel: {name} och {other} byter plats."
  step_swap: "att {name} och {other} bytte plats"
  ask_previous_game: "Vill ni tillbaka till det förra spelet?"
  no_previous_game: "Ni har inte spelat något annat spel i kväll."
  now_louder: "Nu pratar jag högre."
  now_softer: "Nu pratar jag tystare."
  no_louder: "Högre kommer jag inte. Höj ljudet på datorn."
  no_softer: "Tystare kan jag inte prata."
  will_talk_less: "Okej, mindre prat."
  will_talk_more: "Okej, jag säger allt."
  now_speaking: "Nu pratar jag svenska."
  my_languages: "Jag kan svenska, bokmål och nynorska."
  did_show_code: "Skanna koden på skärmen."
  did_hide_code: "Okej."
  no_page: "Jag är startad utan skärm, så jag har ingen QR-kod att visa."
  no_phones_in_this_game: "Det här spelet använder inga mobiler, så det har ingen QR-kod."
  two_does_until_eight: "Nästa spelare lägger en tvåa till eller en åtta, eller drar två kort per tvåa och mister sin tur."
  step_set_rule: "den nya husregeln"
  rule_set: "Okej. {rule}"
  rule_already: "Så är det redan. {rule}"
  rule_next_game: "Det är för sent nu, men det gäller från nästa spel. {rule}"
  ask_rescore: "Då måste jag räkna om poängen hittills. Ska jag det?"
  rule_is_off: "{rule} Slå på det med: Hagefyr, {words}."
  house_rules_now: "{rule}"
  house_rules_are: "Husreglerna: {rules}"
  no_house_rules: "Vi spelar efter de vanliga reglerna."
  rule_of_other_game: "Den regeln hör till {game:Game}."
  rule_takes: "Det går inte. Välj {choices:or}."
  rule_takes_range: "Det går inte. Välj från {least} till {most}."

  # A house rule in words: `house_<rule>_<value>`, or `house_<rule>` for any other number.
  house_decks_1: "Vi spelar med en kortlek."
  house_decks: "Vi spelar med {value:number} kortlekar."
  house_ambiguous_pile_biggest: "Om flera högar passar tar jag den största."
  house_ambiguous_pile_smallest: "Om flera högar passar tar jag den minsta."
  house_ambiguous_pile_ask: "Om flera högar passar frågar jag."
  house_likt_together: "Efter lika dricker de två samtidigt."
  house_likt_in_turn: "Efter lika dricker de två i tur och ordning."
  house_advance_call_on: "Vi spelar med förhandsgissning."
  house_advance_call_off: "Förhandsgissning är av."
  house_gris_on: "Vi spelar med gris."
  house_gris_off: "Gris är av."
  house_sips_1: "Förhandsgissning och gris ger en klunk."
  house_sips: "Förhandsgissning och gris ger {value:number} klunkar."
  house_max_count_auto: "Vi räknar hela högen, men högst till trettio med flera kortlekar."
  house_max_count_none: "Vi räknar alltid hela högen."
  house_max_count: "Vi räknar högst till {value:number}."
  house_max_chain_none: "En drickrunda kan gå vidare utan gräns."
  house_max_chain_0: "En drickrunda går aldrig vidare."
  house_max_chain_1: "En drickrunda går vidare högst en gång."
  house_max_chain: "En drickrunda går vidare högst {value:number} gånger."
  house_scoring_book: "Flest poäng vinner."
  house_scoring_lowest: "Lägst poäng vinner."
  house_rounds_none: "Vi spelar tills ni avslutar."
  house_rounds_1: "Vi spelar en runda."
  house_rounds: "Vi spelar {value:number} rundor."
  house_halve_on_hundred_on: "Summan halveras på jämna hundratal."
  house_halve_on_hundred_off: "Halvering är av."
  house_table_ace_1: "Ess på bordet räknas som ett."
  house_table_ace_1or14: "Ess på bordet räknas som ett eller fjorton."
  house_gabong_min_cards_1: "Ett kort räcker till Gabong."
  house_gabong_min_cards: "Gabong kräver minst {value:number} kort."
  house_false_gabong_1: "Falsk Gabong kostar ett kort."
  house_false_gabong: "Falsk Gabong kostar {value:number} kort."
  house_cheating_on: "Det är tillåtet att fuska."
  house_cheating_off: "Vi spelar utan fusk."
  house_eight_stops_two_on: "En åtta stoppar en tvåa."
  house_eight_stops_two_off: "En åtta stoppar inte en tvåa."
  house_computers: "Datorspelare: {value:number}."

  # What to say to turn on a rule that is off.
  turn_on_gris: "vi spelar med gris"
  turn_on_advance_call: "vi spelar med förhandsgissning"
  turn_on_cheating: "vi spelar med fusk"
  turn_on_halve_on_hundred: "vi spelar med halvering"
  turn_on_eight_stops_two: "åtta stoppar tvåa"
