# The table says that a Gabong was false.
intents:
  false_gabong: "[nei] [det var] falsk gabong"

replies:
  play_on: Spel vidare.
  false_gabong_costs: "Falsk Gabong kostar {cards}."
  ask_false_gabong: "Skal eg stryke Gabongen til {name}?"
  gabong_is_checked: Eg sjekkar kvar Gabong mot korta. Var det feil person, sei angre.
  step_false_gabong: at Gabongen var falsk
