# Everyday wordings for calls under a house rule that is off. See common.yaml.
intents:
  advance_while_off: "[jeg] (melder | forhåndsmelder | førehandsmelder | förhandsgissar | förhandsgissa) [på] <way>"
