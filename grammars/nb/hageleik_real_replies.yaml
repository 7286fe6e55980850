# What the laptop says in Hageleik with real cards, in bokmål.
replies:
  ask_size: "{name}. Hvor mange kort?"
  no_such_size: "En bunke har minst to og høyst {limit:number} kort."
  ask_likt: "Hadde {name} likt, med {to:number} kort?"
  ask_back: "Er {name} tilbake?"
  ask_skip_choice: "{name} har ikke valgt. Skal vi gå videre?"
  how_to_weed: "Nummer {number:number} av tre. Stokk nederste rad til en ny kortstokk."
  how_to_weed_last: Stokk nederste rad til en ny kortstokk. Når den er tom, er spillet slutt.
  weeded_already: "Ja, nummer {number:number} av tre."
  step_weed: hagelukingen
  ask_game_over: Er spillet slutt?
  game_ended: Takk for spillet!
  step_right: "at {name} hadde riktig"
  step_wrong: "at {name} tok feil"
  step_same: "at {name} hadde likt"
  step_amend: rettelsen
  step_turn: "at det var {name} sin tur"
  step_end: at spillet var slutt
  faq_hagefyr_real: Hagefyr fant på leken. I kveld holder jeg styr på turen og tellingen.
  faq_rules_real: Velg en bunke, og gjett opp, ned eller likt. Si så riktig, eller feil og antall kort i bunken.
