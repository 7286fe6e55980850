# The recap, and the remarks on rare events. A "|" parts the remarks, which are said in turn.
replies:
  recap_most_right: "Flest rette: {names:and}."
  recap_biggest_pile: "Største bunke: {cards:number} kort."
  recap_closest: "Tettaste målfoto: {names:and}."
  recap_boldest: "Modigast: {name}, {direction:direction} på {rank:rank}."
  recap_boldest_likt: "Modigast: {name}, med likt."
  wit_likt: For ein teft! | Synsk! | Rett i blinken! | Rein trolldom!
  wit_long_shot: Modig! | Iskaldt! | Det gjekk! | Godt vågt!
  wit_big_pile: For ein haug! | Her gror det! | Reine komposten! | Snart eit fjell!
  wit_long_chain: Reine stafetten! | Rundt og rundt! | For ein runddans! | Og vidare!
