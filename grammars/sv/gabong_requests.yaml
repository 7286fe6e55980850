# Replies in Gabong about seats that change in mid-round, and under the house rule eight_stops_two.
replies:
  told_joins_next_round: "{name} kommer in i nästa runda."
  told_leaves_after_round: "{name} tar paus när rundan är räknad."
  refused_too_few_to_deal: "Ni måste vara minst tre."
  owes_two_or_eight: "{name}: tvåa, åtta, eller dra {number:number}."
  refused_two_eight_or_draw: "Lägg en tvåa eller en åtta, eller dra."
