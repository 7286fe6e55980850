# The recap, and the remarks on rare events. A "|" parts the remarks, which are said in turn.
replies:
  recap_best_round: "Bästa rundan: {name}."
  recap_most_rounds: "Flest rundor: {names:and}."
  recap_most_gabongs: "Flest Gabong: {names:and}."
  wit_new_leader: Vaktombyte! | Ny i täten! | Där vände det! | Tronskifte!
