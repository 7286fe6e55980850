# The table says that a Gabong was false.
intents:
  false_gabong: "[nej] [det var] falsk gabong"

replies:
  play_on: Spela vidare.
  false_gabong_costs: "Falsk Gabong kostar {cards}."
  ask_false_gabong: "Ska jag stryka Gabongen för {name}?"
  gabong_is_checked: Jag kollar varje Gabong mot korten. Säg ångra om det var fel person.
  step_false_gabong: att Gabongen var falsk
