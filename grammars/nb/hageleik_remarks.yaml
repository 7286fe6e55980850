# The recap, and the remarks on rare events. A "|" parts the remarks, which are said in turn.
replies:
  recap_most_right: "Flest riktige: {names:and}."
  recap_biggest_pile: "Største bunke: {cards:number} kort."
  recap_closest: "Tetteste målfoto: {names:and}."
  recap_boldest: "Modigst: {name}, {direction:direction} på {rank:rank}."
  recap_boldest_likt: "Modigst: {name}, med likt."
  wit_likt: For en teft! | Synsk! | Midt i blinken! | Ren trolldom!
  wit_long_shot: Modig! | Iskaldt! | Det gikk! | Friskt våget!
  wit_big_pile: For en haug! | Her gror det! | Rene komposten! | Snart et fjell!
  wit_long_chain: Rene stafetten! | Rundt og rundt! | For en runddans! | Og videre!
