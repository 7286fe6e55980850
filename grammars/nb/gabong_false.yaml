# The table says that a Gabong was false.
intents:
  false_gabong: "[nei] [det var] falsk gabong"

replies:
  play_on: Spill videre.
  false_gabong_costs: "Falsk Gabong koster {cards}."
  ask_false_gabong: "Skal jeg stryke Gabongen til {name}?"
  gabong_is_checked: Jeg sjekker hver Gabong mot kortene. Var det feil person, si angre.
  step_false_gabong: at Gabongen var falsk
