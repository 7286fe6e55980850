// What a press at the table can be about. When its topic changes, a press that was on its way is dropped.

import { now } from "./app.js";

export function topics() {
  const { game, phase, paused, round, turn, players, top, deck, awaited, drinking, question, asking } = now.state;
  const drinkers = drinking?.map((each) => each.drinker);
  // Not the count, nor half a move: a press is made across those.
  const scene = JSON.stringify([game, phase, paused, round, turn, players, top, deck, awaited, drinkers, asking]);
  return {
    scene,
    question: JSON.stringify([question, scene]),
    round: JSON.stringify([game, phase, round]),
    pause: String(paused),
  };
}
