# What the laptop says in Hageleik with real cards, in Swedish.
replies:
  ask_size: "{name}. Hur många kort?"
  no_such_size: "En hög har minst två och högst {limit:number} kort."
  ask_likt: "Hade {name} lika, med {to:number} kort?"
  ask_back: "Är {name} tillbaka?"
  ask_skip_choice: "{name} har inte valt. Ska vi gå vidare?"
  how_to_weed: "Nummer {number:number} av tre. Blanda nedersta raden till en ny lek."
  how_to_weed_last: Blanda nedersta raden till en ny lek. När den tar slut är spelet slut.
  weeded_already: "Ja, nummer {number:number} av tre."
  step_weed: hagelukingen
  ask_game_over: Är spelet slut?
  game_ended: Tack för spelet!
  step_right: "att {name} hade rätt"
  step_wrong: "att {name} hade fel"
  step_same: "att {name} hade lika"
  step_amend: rättelsen
  step_turn: "att {name} stod på tur"
  step_end: att spelet var slut
  faq_hagefyr_real: Hagefyr hittade på leken. I kväll håller jag reda på turen och räkningen.
  faq_rules_real: Välj en hög och gissa upp, ner eller lika. Säg sedan rätt, eller fel och antalet kort i högen.
