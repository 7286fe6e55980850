# How people really say it: what is listened for beside the plain sentences. Each form makes talk likelier to be
# obeyed, so only the commonest are here. The rest are in ../everyday/.
lists:
  # Fillers that are listened for: before a command, after it, and between a slip and its correction.
  aside:
    opening: eh, øh, ehm, hm, ja, okei, altså, da, så
    closing: da, for faen, tror jeg, ass
    remark: takk
    rather: nei, nei vent, nei jeg mener, eller nei

rules:
  part: "{name}"
  woken_undo: du hørte feil
  woken_pause: vent [litt] | stopp
  woken_unpause: vi er klare | start igjen
  woken_leave: "hopp over {name} | {name} (går hjem | må på do)"

rare:
  lists:
    rank: {1: eneren, 12: dronning | dronninga}
  intents:
    undo: angre (det | den) [siste] | kan du angre
    pause: (vi tar | kan vi ta) [en] pause | tissepause
    unpause: vi fortsetter | (vi spiller | da spiller vi) videre | da kjører vi igjen
    leave: "{name} tar seg en pause"
    back: "{name} er med igjen"
