# Replies in Gabong about seats that change in mid-round, and under the house rule eight_stops_two.
replies:
  told_joins_next_round: "{name} kjem inn i neste runde."
  told_leaves_after_round: "{name} tek pause når runden er talt opp."
  refused_too_few_to_deal: "De må vere minst tre."
  owes_two_or_eight: "{name}: toar, åttar, eller trekk {number:number}."
  refused_two_eight_or_draw: "Legg ein toar eller ein åttar, eller trekk."
