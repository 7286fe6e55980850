# What the laptop says in Hageleik, in Swedish. A reply ending in _short is the one for less talk.
replies:
  intro: >-
    Välkomna till Hageleik! När det är din tur väljer du en hög och säger om nästa kort går upp, ner eller blir lika.
    Gissar du fel dricker du medan de andra räknar i tur och ordning, ett tal för varje kort i högen.
    Blir glaset tomt först ropar du tomt glas. Då dricker den som inte hann med sitt tal. All dryck går bra, även vatten.
  intro_count: >-
    Ni spelar med riktiga kort, och jag följer räkningen. Säg vem som dricker och hur långt ni ska räkna.
    Sedan räknar ni i tur och ordning. Blir glaset tomt först ropar ni tomt glas. Då dricker den som inte hann.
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
  last_hageluking: Sista hagelukingen!
  game_over: Det var sista kortet. Tack för spelet!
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
  faq_empty: >-
    Ett genomskinligt glas är tomt när sista droppen är ute. Skum räknas inte.
    En burk eller mugg är tom när den står på bordet.
  faq_refill: Fyll på först när glaset är tomt. Det du har kvar tar du med dig till nästa runda.
  faq_amount: Fyll så mycket som känns lagom för dig.
  faq_glass: Alla glas går bra, och burk också. Det är mest rättvist om de är lika stora.
  faq_drink: Du väljer dryck själv, och vatten går bra. Du får alltid stå över.
  faq_equal: Är korten lika förlorar både upp och ner. Bara den som sa lika vinner.
  faq_twins: Visar flera högar samma kort väljer dealern. Säg färgen eller platsen om du vill välja själv.
  faq_ace: Ess är lägst och kung är högst.
  faq_leaving: Spelet fortsätter, och vi hoppar över platsen. Säg till exempel att Ola tar paus.
  faq_dispute: Bordet avgör. Säg nej och namnet på den som ska dricka.
  faq_decks: En kortlek räcker. Är ni många kan ni använda två eller tre.
  faq_players: Minst tre och högst fyrtio. Det går bäst med färre än femton.
  faq_counting: Den till vänster om den som dricker börjar. Sedan säger ni ett tal var, så långsamt ni vill.
  faq_likt: Gissar du rätt på lika väljer du två andra. De får var sin drickrunda.
  faq_hageluking: När leken är slut blandas nedersta raden till en ny. Det sker tre gånger.
  faq_advance: Står du näst på tur kan du förhandsgissa riktningen innan högen är vald. Har du rätt delar du ut klunkar.
  faq_gris: Lägg tummen på bordet i smyg. Den som kommer sist tar klunkarna.
  faq_rules: Välj en hög och säg upp, ner eller lika. Har du fel dricker du medan de andra räknar korten i högen.
  faq_hagefyr: Hagefyr hittade på leken. I kväll är det jag som är dealer.
