# Replies in Gabong about seats that change in mid-round, and under the house rule eight_stops_two.
replies:
  told_joins_next_round: "{name} kommer inn i neste runde."
  told_leaves_after_round: "{name} tar pause når runden er talt opp."
  refused_too_few_to_deal: "Dere må være minst tre."
  owes_two_or_eight: "{name}: toer, åtter, eller trekk {number:number}."
  refused_two_eight_or_draw: "Legg en toer eller en åtter, eller trekk."
