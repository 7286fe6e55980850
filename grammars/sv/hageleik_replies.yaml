# What the laptop says in Hageleik, in Swedish. A reply ending in _short is the one for less talk.
replies:
  starts: "{name} börjar."
  next: "{name}."
  slow: "{name}?"
  slow_short: ""
  echo: "{direction:Direction} på {card:card}."
  ask_move: "Menade du {direction:direction} på {card:card}?"
  ask_hopeless: "{direction:Direction} på {card:card} kan inte vinna. Är du säker?"
  half_direction: "{direction:Direction} på vad?"
  half_pile: "Upp eller ner?"
  which_suit: "{suits:Or}?"
  which_place: Vilken rad och kolumn?
  no_such_rank: "Ingen {rank:rank_noun}."
  no_ace: Inget ess.
  no_such_card: "{card:Card} ligger inte där."
  no_such_pile: Den högen finns inte.
  won: "{rank:Rank}."
  won_short: ""
  lost: "{rank:Rank}!"
  lost_short: ""
  drinks: "{names:and} dricker. Räkna till {to:number}."
  drinking: "{name} dricker till {to:number}. {counter} har nästa tal."
  caught: "{name} hann inte. {name} dricker."
  caught_short: "{name} dricker."
  ask_who_was_late: "Var det {name} som inte hann?"
  drinks_instead: "Då är det {name} som dricker."
  drinks_instead_short: "{name} dricker."
  chain_ended: Det räcker.
  round_over: Klart.
  ask_done: Klart?
  ask_count_done: Färdigräknat?
  two_counts: Jag kan inte följa två räkningar. Räkna själva, och säg färdigräknat.
  two_counts_short: Räkna själva, och säg färdigräknat.
  ask_instead: "Är det {name} som ska dricka?"
  which_drinker: "{names:or}?"
  about_whom: "Vem gäller det?"
  instead_of_whom: "{name} dricker i stället för vem?"
  not_drinking: "Det är {names:and} som dricker."
  photo_number_first: "Målfoto! {name} hann precis. {verdict} Stämmer det?"
  photo_glass_first: "Målfoto! {name} kom lite för sent. {verdict} Stämmer det?"
  choose_likt: "Det är lika! {name}, välj två som ska dricka."
  choose_likt_short: "{name} väljer två."
  choose_likt_again: "{name} väljer två av de andra."
  choose_sips: "Rätt förhandsgissat! {name}, vem ska dricka?"
  choose_sips_again: "{name} väljer en av de andra."
  and_who: "{name} och vem?"
  sips: "{name} tar {sips:number} klunkar."
  one_sip: "{name} tar en klunk."
  advance_called: "{name} har förhandsgissat {direction:direction}."
  advance_played: "{name} förhandsgissade {direction:direction}."
  advance_void: "Förhandsgissningen från {name} gäller inte."
  only_next_calls: "Bara {name} kan förhandsgissa nu."
  hageluking: Hageluking!
  last_hageluking: Sista hagelukingen! Det här är sista raden.
  game_over: Det var sista kortet. Tack för spelet!
  undone_guess: Kortet har tagits tillbaka.
  tries_again: "{name} försöker igen."
  step_guess: "kortet som {name} fick"
  step_pending: "draget ”{words}”"
  step_pile: "valet av hög"
  step_round: "att {drinker} skulle dricka"
  step_skip_to: "hoppet till {number:number}"
  step_count_done: "att räkningen var klar"
  step_empty: "att {drinker} tömde glaset"
  step_sit_out: "att {drinker} stod över"
  step_verdict: "att {to} skulle dricka"
  step_reopen: "att {to} skulle dricka"
  step_advance: "förhandsgissningen från {name}"
  step_choose: "valet av {names:and}"
  step_unchoose: "att valet ströks"
  redone_pending: "Draget gäller ändå."
  joins_later: "{name} kommer in efter den här rundan."
  name_a_drinker: Säg vem som dricker och hur långt ni ska räkna.
  ask_round: "Ska {name} dricka till {to:number}?"
  count_too_long: "Ni kan räkna från ett till högst {limit:number}."
