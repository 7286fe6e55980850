# The recap, and the remarks on rare events. A "|" parts the remarks, which are said in turn.
replies:
  recap_best_round: "Beste runde: {name}."
  recap_most_rounds: "Flest rundar: {names:and}."
  recap_most_gabongs: "Flest Gabong: {names:and}."
  wit_new_leader: Vaktskifte! | Ny i tet! | Der snudde det! | Tronskifte!
