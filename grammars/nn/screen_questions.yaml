# The table page's buttons for questions. Hageleik's rules are `topics` in screen.yaml.
questions:
  may_play: Kva kan spelast no?
  cards_left: Kor mange kort er att?
  hand_size: Kor mange kort har kvar?
  biggest_pile: Kva bunke er størst?
  which_round: Kor langt er vi i spelet?
  who_counts: Kven tel?
  count_so_far: Kor langt har vi talt?
  why_drinks: Kvifor drikk nokon?
  who_leads: Kven leier?
  points_of: Poenga til …
  who_won: Kven vann?
  hageleik: Reglane i Hageleik …
  gabong: Reglane i Gabong …
  card_does: Kva gjer kortet …
  card_worth: Kva er kortet verdt …
gabong_topics:
  following: Kva er lov å leggje?
  several: Fleire kort på ein gong
  gabong: Kva er Gabong?
  false_gabong: Falsk Gabong
  run: Fire på rad
  cheating: Juks
  penalties: Straffekort
  scoring: Korleis vinn ein?
  card_points: Poeng for korta
