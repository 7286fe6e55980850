# How people really say it: what is listened for beside the plain sentences. Each form makes talk likelier to be
# obeyed, so only the commonest are here. The rest are in ../everyday/.
rules:
  part: ["<way>", "[på] [{suit}] {rank}", "{suit}", "{number}"]
  full_guess: "[<lead_in>] <way> på [{suit}] {rank}"  # the wording that takes fillers and corrections
  false_start: "[<lead_in>] {direction} [på]"

rare:
  lists:
    direction: {up: over | høyere | oppover, down: under | lavere | nedover, same: likt | lik | samme}
  rules:
    pile: <card_in_row>
    move: "[<lead_in>] [på] (<card> | <place>) <way>"  # many a word sounds like "ti ned"
    "on": fra | enn | som  # these and the articles are short enough to be found in any stray sound
    card: "(en | ei | et) [{suit}] {rank}"
    lead_in: (æ | e | je) (tar | går) | [jeg tror] jeg (kjører | velger) | jeg tror jeg (tar | går) | vi (tar | kjører) | da (tar jeg | blir det)
  intents:
    empty: det er tomt | (jeg | æ) er tom | jeg har drukket opp
    sit_out: æ står over | jeg gir meg
    names: "(jeg tar | det blir) {name} og {name} | {name} og {name} (drikker | skal drikke)"
