# How people really say it: what is listened for beside the plain sentences. Each form makes talk likelier to be
# obeyed, so only the commonest are here. The rest are in ../everyday/.
rules:
  part: ["{rank}", "{suit}", "{signed:points} [poeng]"]

intents:
  small_talk: takk

rare:
  intents:
    points: det vert <total>
    out: "der gjekk {name} ut"
