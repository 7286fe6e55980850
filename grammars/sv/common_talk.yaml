# How people really say it: what is listened for beside the plain sentences. Each form makes talk likelier to be
# obeyed, so only the commonest are here. The rest are in ../everyday/.
lists:
  # Fillers that are listened for: before a command, after it, and between a slip and its correction.
  aside:
    opening: eh, öh, öhm, hm, ja, okej, alltså, asså, då
    closing: då, för fan, tror jag, va
    remark: tack
    rather: nej, nä, nej vänta, nej jag menar, eller nej

rules:
  part: "{name}"
  woken_undo: du hörde fel
  woken_pause: vänta [lite] | stopp
  woken_unpause: vi är redo | starta igen
  woken_leave: "hoppa över {name} | {name} går hem"

rare:
  lists:
    rank: {1: ettan, 12: drottningen}
  intents:
    undo: ångra det [senaste] | kan du ångra
    pause: (vi tar | kan vi ta) [en] paus | kisspaus
    unpause: vi fortsätter | vi spelar vidare | då kör vi
    back: "{name} är med igen"
