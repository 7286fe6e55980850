# What the laptop says in Hageleik with real cards, in Swedish.
replies:
  intro_real: >-
    Välkomna till Hageleik! Ni har korten, och jag håller reda på turen och räkningen. Säg bara hur det gick: rätt, eller
    fel och antalet kort i högen. Tar jag fel på vem det var säger ni nej och namnet.
    Blir glaset tomt innan ni har räknat klart ropar ni tomt glas. Vilken dryck som helst går bra, även vatten.
  ask_size: "{name}. Hur många kort?"
  no_such_size: "En hög har minst två och högst {limit:number} kort."
  ask_likt: "Hade {name} lika, med {to:number} kort?"
  ask_back: "Är {name} tillbaka?"
  ask_skip_choice: "{name} har inte valt. Ska vi gå vidare?"
  how_to_weed: Blanda nedersta raden till en ny lek. Är det bara en rad kvar är spelet slut.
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
