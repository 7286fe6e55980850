# What the laptop says in Hageleik with real cards, in nynorsk.
replies:
  ask_size: "{name}. Kor mange kort?"
  no_such_size: "Ein bunke har minst to og høgst {limit:number} kort."
  ask_likt: "Hadde {name} likt, med {to:number} kort?"
  ask_back: "Er {name} tilbake?"
  ask_skip_choice: "{name} har ikkje valt. Skal vi gå vidare?"
  how_to_weed: "Nummer {number:number} av tre. Stokk nedste rad til ein ny kortstokk."
  how_to_weed_last: Stokk nedste rad til ein ny kortstokk. Når han er tom, er leiken slutt.
  weeded_already: "Ja, nummer {number:number} av tre."
  step_weed: hagelukinga
  ask_game_over: Er leiken slutt?
  game_ended: Takk for leiken!
  step_right: "at {name} hadde rett"
  step_wrong: "at {name} bomma"
  step_same: "at {name} hadde likt"
  step_amend: rettinga
  step_turn: "at det var {name} sin tur"
  step_end: at leiken var slutt
  faq_hagefyr_real: Hagefyr fann på leiken. I kveld held eg styr på turen og teljinga.
  faq_rules_real: Vel ein bunke, og gjett opp, ned eller likt. Sei så rett, eller bom og talet på kort i bunken.
