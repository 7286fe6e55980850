# What the laptop says in Hageleik with real cards, in bokmål.
replies:
  intro_real: >-
    Velkommen til Hageleik! Dere har kortene, og jeg holder styr på turen og tellingen. Si bare hvordan det gikk: riktig,
    eller feil og antall kort i bunken. Tar jeg feil av hvem det var, sier dere nei og navnet.
    Blir glasset tomt før tellingen er ferdig, roper dere tomt glass. All drikke gjelder, vann også.
  ask_size: "{name}. Hvor mange kort?"
  no_such_size: "En bunke har minst to og høyst {limit:number} kort."
  ask_likt: "Hadde {name} likt, med {to:number} kort?"
  ask_back: "Er {name} tilbake?"
  ask_skip_choice: "{name} har ikke valgt. Skal vi gå videre?"
  how_to_weed: Stokk nederste rad til en ny kortstokk. Er det bare én rad igjen, er spillet slutt.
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
