# How people really say it: what is listened for beside the plain sentences. Each form makes talk likelier to be
# obeyed, so only the commonest are here. The rest are in ../everyday/.
rules:
  part: ["<way>", "[på] [{suit}] {rank}", "{suit}", "{number}"]
  full_guess: "[<lead_in>] <way> på [{suit}] {rank}"  # the wording that takes fillers and corrections
  false_start: "[<lead_in>] {direction} [på]"

rare:
  lists:
    direction: {up: över | uppåt, down: under | lägre | neråt, same: lika | samma}
  rules:
    pile: <card_in_row>
    move: "[<lead_in>] [på] (<card> | <place>) <way>"  # many a word sounds like "ti ned"
    "on": från | än | som  # these and the articles are short enough to be found in any stray sound
    card: "(en | ett) [{suit}] {rank}"
    lead_in: jag (går | väljer | chansar på) | jag tror jag (tar | kör) | vi (tar | kör) | då (kör jag | tar jag | blir det)
  intents:
    empty: det är (tomt | slut) | glaset är slut | jag har druckit upp
    sit_out: jag ger (mig | upp)
    names: "(jag tar | det blir) {name} och {name} | {name} och {name} dricker"
