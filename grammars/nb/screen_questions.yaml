# The table page's buttons for questions. Hageleik's rules are `topics` in screen.yaml.
questions:
  may_play: Hva kan spilles nå?
  cards_left: Hvor mange kort er igjen?
  hand_size: Hvor mange kort har hver?
  biggest_pile: Hvilken bunke er størst?
  which_round: Hvor langt er vi i spillet?
  who_counts: Hvem teller?
  count_so_far: Hvor langt har vi telt?
  why_drinks: Hvorfor drikker noen?
  who_leads: Hvem leder?
  points_of: Poengene til …
  who_won: Hvem vant?
  hageleik: Reglene i Hageleik …
  gabong: Reglene i Gabong …
  card_does: Hva gjør kortet …
  card_worth: Hva er kortet verdt …
gabong_topics:
  following: Hva er lov å legge?
  several: Flere kort på en gang
  gabong: Hva er Gabong?
  false_gabong: Falsk Gabong
  run: Fire på rad
  cheating: Juks
  penalties: Straffekort
  scoring: Hvordan vinner man?
  card_points: Poeng for kortene
