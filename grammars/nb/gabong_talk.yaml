# How people really say it: what is listened for beside the plain sentences. Each form makes talk likelier to be
# obeyed, so only the commonest are here. The rest are in ../everyday/.
rules:
  part: ["{rank}", "{suit}", "{signed:points} [poeng]"]

intents:
  small_talk: takk | tusen takk | takk for det

rare:
  intents:
    points: "det blir <total>"
    play: (æ legger | jeg hiver på | da legger jeg) <laid>
    out: "der gikk {name} ut | {name} er tom for kort"
