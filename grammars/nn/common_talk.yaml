# How people really say it: what is listened for beside the plain sentences. Each form makes talk likelier to be
# obeyed, so only the commonest are here. The rest are in ../everyday/.
lists:
  # Fillers that are listened for: before a command, after it, and between a slip and its correction.
  aside:
    opening: eh, øh, ehm, hm, ja, okei, altså, då, så
    closing: da, då, for faen, trur eg
    remark: takk
    rather: nei, nei vent, nei eg meiner, eller nei

rules:
  part: "{name}"
  woken_undo: du høyrde feil
  woken_pause: vent [litt] | stopp
  woken_unpause: me er klare
  woken_leave: "hopp over {name} | {name} går heim"

rare:
  lists:
    rank: {1: einaren, 13: kongjen}
  intents:
    undo: gjer om det siste
    pause: (me | vi) tek [ein] pause
    unpause: (me | vi) (held fram | spelar vidare)
    leave: "[han | ho] {name} tek seg ein pause"
