// The parts of the state that a key or button can depend on, called topics. When one changes, presses.js drops a
// press that began before the change.

import { now } from "./app.js";

export function topics() {
  const { game, phase, paused, round, turn, players, top, deck, awaited, drinking, question, asking } = now.state;
  const drinkers = drinking?.map((each) => each.drinker);
  // The count so far and a half-made move are left out, so that a change in them drops no press.
  const scene = JSON.stringify([game, phase, paused, round, turn, players, top, deck, awaited, drinkers, asking]);
  return {
    scene,
    question: JSON.stringify([question, scene]),
    round: JSON.stringify([game, phase, round]),
    pause: String(paused),
  };
}
