# The table page's buttons for questions. Hageleik's rules are `topics` in screen.yaml.
questions:
  may_play: Vad får spelas nu?
  cards_left: Hur många kort är kvar?
  hand_size: Hur många kort har var och en?
  biggest_pile: Vilken hög är störst?
  which_round: Hur långt är vi i spelet?
  who_counts: Vem räknar?
  count_so_far: Hur långt har vi räknat?
  why_drinks: Varför dricker någon?
  who_leads: Vem leder?
  points_of: Poängen för …
  who_won: Vem vann?
  hageleik: Reglerna i Hageleik …
  gabong: Reglerna i Gabong …
  card_does: Vad gör kortet …
  card_worth: Vad är kortet värt …
gabong_topics:
  following: Vad får man lägga?
  several: Flera kort på en gång
  gabong: Vad är Gabong?
  false_gabong: Falsk Gabong
  run: Fyra i rad
  cheating: Fusk
  penalties: Straffkort
  scoring: Hur vinner man?
  card_points: Poäng för korten
