# What the laptop says in Hageleik, in nynorsk. A reply ending in _short is the one for less talk.
replies:
  starts: "{name} byrjar."
  next: "{name}."
  slow: "{name}?"
  slow_short: ""
  echo: "{direction:Direction} på {card:card}."
  ask_move: "Meinte du {direction:direction} på {card:card}?"
  ask_hopeless: "{direction:Direction} på {card:card} kan ikkje vinne. Er du sikker?"
  half_direction: "{direction:Direction} på kva?"
  half_pile: "Opp eller ned?"
  which_suit: "{suits:Or}?"
  which_place: Kva rad og kolonne?
  no_such_rank: "Ingen {rank:rank_noun}."
  no_ace: Ikkje noko ess.
  no_such_card: "{card:Card} ligg ikkje der."
  no_such_pile: Ingen slik bunke.
  won: "{rank:Rank}."
  won_short: ""
  lost: "{rank:Rank}!"
  lost_short: ""
  drinks: "{names:and} drikk. Tel til {to:number}."
  drinking: "{name} drikk til {to:number}. {counter} har neste tal."
  caught: "{name} rakk det ikkje. {name} drikk."
  caught_short: "{name} drikk."
  ask_who_was_late: "Var det {name} som ikkje rakk det?"
  drinks_instead: "Då er det {name} som drikk."
  drinks_instead_short: "{name} drikk."
  chain_ended: Det held.
  round_over: Ferdig.
  ask_done: Ferdig?
  ask_count_done: Ferdig telt?
  two_counts: Eg kan ikkje følgje to teljingar. Tel sjølve, og sei ferdig telt.
  two_counts_short: Tel sjølve, og sei ferdig telt.
  ask_instead: "Er det {name} som skal drikke?"
  which_drinker: "{names:or}?"
  about_whom: "Kven gjeld det?"
  instead_of_whom: "{name} drikk i staden for kven?"
  not_drinking: "Det er {names:and} som drikk."
  photo_number_first: "Målfoto! {name} rakk det så vidt. {verdict} Stemmer det?"
  photo_glass_first: "Målfoto! {name} kom litt for seint. {verdict} Stemmer det?"
  choose_likt: "Det er likt! {name}, vel to som skal drikke."
  choose_likt_short: "{name} vel to."
  choose_likt_again: "{name} vel to av dei andre."
  choose_sips: "Rett meldt! {name}, kven skal drikke?"
  choose_sips_again: "{name} vel ein av dei andre."
  and_who: "{name} og kven?"
  sips: "{name} tek {sips:number} slurkar."
  one_sip: "{name} tek ein slurk."
  advance_called: "{name} har meldt {direction:direction}."
  advance_played: "{name} melde {direction:direction}."
  advance_void: "Meldinga til {name} fell bort."
  only_next_calls: "Berre {name} kan melde no."
  hageluking: Hageluking!
  last_hageluking: Siste hageluking! Dette er siste rad.
  game_over: Det var siste kortet. Takk for leiken!
  undone_guess: Kortet er teke tilbake.
  tries_again: "{name} prøver igjen."
  step_guess: "kortet til {name}"
  step_pending: "trekket «{words}»"
  step_pile: "valet av bunke"
  step_round: "runden til {drinker}"
  step_skip_to: "hoppet til {number:number}"
  step_count_done: "at teljinga var ferdig"
  step_empty: "at {drinker} tømde glaset"
  step_sit_out: "at {drinker} stod over"
  step_verdict: "at {to} skulle drikke"
  step_reopen: "at {to} skulle drikke"
  step_advance: "meldinga til {name}"
  step_choose: "valet av {names:and}"
  step_unchoose: "at valet blei stroke"
  redone_pending: "Trekket gjeld likevel."
  joins_later: "{name} kjem inn etter denne runden."
  name_a_drinker: Sei kven som drikk, og kor langt de skal telje.
  ask_round: "Skal {name} drikke til {to:number}?"
  count_too_long: "De kan telje frå ein til høgst {limit:number}."
