# Everyday wordings for when a game is over. See common.yaml.
rules:
  a_rematch: omkamp | omkampen | revansj | revansje | revansch | revanche | returkamp | returmatch | omspill | omspel | ommatch | rematch
  lets_have: >-
    <we> (tar | kjører | spiller | vil ha | må ha | krever | kräver | trenger) | <so> (tar | kjører | spiller | blir) (vi | det)
    | (skal | kan) vi (ta | kjøre | spiller | få) | <please> [ta | kjøre | spiller | ha] | kjør | [<it_is>] (tid | dags | klar | klare) for
  another_game: en [ny] (runde | omgång | match | kamp) til | et (spill | spel | parti) til | en (ny | til) (runde | omgång | match | kamp)
  about_rematch: <a_rematch>
  woken_play_again: en til | ny runde | (samme | samma | same) igjen
  about_play_again: <another_game> | (spiller | kjører | kjøre | kjør) (igjen | på nytt | en (gang | gong | gång) til)
  about_recap: >-
    oppsummer | oppsummere | oppsummering | oppsummeringen | oppsummeringa | summer opp | sammendrag | samandrag
    | sammanfatta | sammanfattning | sammanfattningen | summera | høydepunkter | høydepunktene | høgdepunkta | höjdpunkter
    | höjdpunkterna | hvor gikk (det | spillet | spelet) | modigst | modigast | modigste | modigaste | målfoto

intents:
  rematch: "[<lets_have>] [en] <a_rematch>"
  play_again:
    - "[<lets_have>] <another_game> | (spill | spela) igjen"
    - "(vi (spiller | kjører) | <so> (spiller | kjører) vi | (skal | kan) vi (spiller | kjøre)) (igjen | om igjen | på nytt | en [gang | gong | gång] til) | <so> tar vi en til | vi tar en til"
