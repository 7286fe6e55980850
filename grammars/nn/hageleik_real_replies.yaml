# What the laptop says in Hageleik with real cards, in nynorsk.
replies:
  intro_real: >-
    Velkomne til Hageleik! De har korta, og eg held styr på turen og teljinga. Sei berre korleis det gjekk: rett, eller
    bom og talet på kort i bunken. Tek eg feil av kven det var, seier de nei og namnet.
    Blir glaset tomt før teljinga er ferdig, ropar de tomt glas. All drikke gjeld, vatn òg.
  ask_size: "{name}. Kor mange kort?"
  no_such_size: "Ein bunke har minst to og høgst {limit:number} kort."
  ask_likt: "Hadde {name} likt, med {to:number} kort?"
  ask_back: "Er {name} tilbake?"
  ask_skip_choice: "{name} har ikkje valt. Skal vi gå vidare?"
  how_to_weed: Stokk nedste rad til ein ny kortstokk. Er det berre éi rad att, er leiken slutt.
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
