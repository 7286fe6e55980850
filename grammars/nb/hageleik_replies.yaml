# What the laptop says in Hageleik, in bokmål. A reply ending in _short is the one for less talk.
replies:
  starts: "{name} begynner."
  next: "{name}."
  slow: "{name}?"
  slow_short: ""
  echo: "{direction:Direction} på {card:card}."
  ask_move: "Mente du {direction:direction} på {card:card}?"
  ask_hopeless: "{direction:Direction} på {card:card} kan ikke vinne. Er du sikker?"
  half_direction: "{direction:Direction} på hva?"
  half_pile: "Opp eller ned?"
  which_suit: "{suits:Or}?"
  which_place: Hvilken rad og kolonne?
  no_such_rank: "Ingen {rank:rank_noun}."
  no_ace: Ikke noe ess.
  no_such_card: "{card:Card} ligger ikke der."
  no_such_pile: Ingen slik bunke.
  won: "{rank:Rank}."
  won_short: ""
  lost: "{rank:Rank}!"
  lost_short: ""
  drinks: "{names:and} drikker. Tell til {to:number}."
  drinking: "{name} drikker til {to:number}. {counter} har neste tall."
  caught: "{name} rakk det ikke. {name} drikker."
  caught_short: "{name} drikker."
  ask_who_was_late: "Var det {name} som ikke rakk det?"
  drinks_instead: "Da er det {name} som drikker."
  drinks_instead_short: "{name} drikker."
  chain_ended: Det holder.
  round_over: Ferdig.
  ask_done: Ferdig?
  ask_count_done: Ferdig telt?
  two_counts: Jeg kan ikke følge to tellinger. Tell selv, og si ferdig telt.
  two_counts_short: Tell selv, og si ferdig telt.
  ask_instead: "Er det {name} som skal drikke?"
  which_drinker: "{names:or}?"
  about_whom: "Hvem gjelder det?"
  instead_of_whom: "{name} drikker i stedet for hvem?"
  not_drinking: "Det er {names:and} som drikker."
  photo_number_first: "Målfoto! {name} rakk det så vidt. {verdict} Stemmer det?"
  photo_glass_first: "Målfoto! {name} kom litt for sent. {verdict} Stemmer det?"
  choose_likt: "Det er likt! {name}, velg to som skal drikke."
  choose_likt_short: "{name} velger to."
  choose_likt_again: "{name} velger to av de andre."
  choose_sips: "Riktig meldt! {name}, hvem skal drikke?"
  choose_sips_again: "{name} velger en av de andre."
  and_who: "{name} og hvem?"
  sips: "{name} tar {sips:number} slurker."
  one_sip: "{name} tar en slurk."
  advance_called: "{name} har meldt {direction:direction}."
  advance_played: "{name} meldte {direction:direction}."
  advance_void: "Meldingen til {name} faller bort."
  only_next_calls: "Bare {name} kan melde nå."
  hageluking: Hageluking!
  last_hageluking: Siste hageluking! Dette er siste rad.
  game_over: Det var siste kort. Takk for spillet!
  undone_guess: Kortet er tatt tilbake.
  tries_again: "{name} prøver igjen."
  step_guess: "kortet til {name}"
  step_pending: "trekket «{words}»"
  step_pile: "valget av bunke"
  step_round: "runden til {drinker}"
  step_skip_to: "hoppet til {number:number}"
  step_count_done: "at tellingen var ferdig"
  step_empty: "at {drinker} tømte glasset"
  step_sit_out: "at {drinker} sto over"
  step_verdict: "at {to} skulle drikke"
  step_reopen: "at {to} skulle drikke"
  step_advance: "meldingen til {name}"
  step_choose: "valget av {names:and}"
  step_unchoose: "at valget ble strøket"
  redone_pending: "Trekket gjelder likevel."
  joins_later: "{name} kommer inn etter denne runden."
  name_a_drinker: Si hvem som drikker, og hvor langt dere skal telle.
  ask_round: "Skal {name} drikke til {to:number}?"
  count_too_long: "Dere kan telle fra en til høyst {limit:number}."
