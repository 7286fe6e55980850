# How people really say it: what is listened for beside the plain sentences. Each form makes talk likelier to be
# obeyed, so only the commonest are here. The rest are in ../everyday/.
rules:
  part: ["<way>", "[på] [{suit}] {rank}", "{suit}", "{number}"]
  full_guess: "[<lead_in>] <way> på [{suit}] {rank}"  # the wording that takes fillers and corrections
  false_start: "[<lead_in>] {direction} [på]"

rare:
  lists:
    direction: {up: over | høgare, down: under | lågare | lavare, same: likt | lik | same}
  rules:
    pile: <card_in_row>
    move: "[<lead_in>] [på] (<card> | <place>) <way>"  # many a word sounds like "ti ned"
    "on": frå | enn | som  # these and the articles are short enough to be found in any stray sound
    card: "(ein | ei | eit) [{suit}] {rank}"
    lead_in: eg (tar | vel | køyrer) | eg trur eg (tek | går) | då tek eg
  intents:
    empty: eg er tom | eg har drukke opp
    sit_out: eg gir meg
    names: "(han | ho) {name} og (han | ho) {name}"
