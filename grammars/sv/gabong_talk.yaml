# How people really say it: what is listened for beside the plain sentences. Each form makes talk likelier to be
# obeyed, so only the commonest are here. The rest are in ../everyday/.
rules:
  part: ["{rank}", "{suit}", "{signed:points} [poäng]"]

intents:
  small_talk: tack | bra | tack så mycket

rare:
  intents:
    points: det blir <total>
    play: då (lägger | kör) jag <laid>
    out: "där gick {name} ut | {name} har slut på kort"
