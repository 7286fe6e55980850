# Calls under a house rule that is off. The laptop answers with how to turn it on.
intents:
  gris_while_off: "{gris_kind} på {name}"
  advance_while_off: "[eg] melder {direction}"
