# The recap, and the remarks on rare events. A "|" parts the remarks, which are said in turn.
replies:
  recap_most_right: "Flest rätt: {names:and}."
  recap_biggest_pile: "Största högen: {cards:number} kort."
  recap_closest: "Jämnaste målfotot: {names:and}."
  recap_boldest: "Modigast: {name}, {direction:direction} på {rank:rank}."
  recap_boldest_likt: "Modigast: {name}, med lika."
  wit_likt: Vilken näsa! | Synskt! | Mitt i prick! | Rena trolleriet!
  wit_long_shot: Modigt! | Iskallt! | Det gick! | Friskt vågat!
  wit_big_pile: Vilken hög! | Här växer det! | Rena komposten! | Snart ett berg!
  wit_long_chain: Rena stafetten! | Runt och runt! | Vilken ringdans! | Och vidare!
