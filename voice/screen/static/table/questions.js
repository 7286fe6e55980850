// Buttons for what can be asked: about the game as it stands, and about the rules of either game.

import { RANKS, rankName } from "../shared/cards.js";
import { entry, t } from "../shared/texts.js";
import { everybody, now, tap } from "./app.js";
import { pick } from "./sheet.js";

const COUNT = ["who_counts", "count_so_far", "why_drinks"];
const SHEET = ["who_leads", "points_of", "which_round", "who_won"];

// The questions that each kind of game has an answer to.
function aboutTheGame({ game, cards }) {
  if (game === "count") return COUNT;
  if (game === "gabong") return cards === "dealt" ? ["may_play", "hand_size", "cards_left", ...SHEET] : SHEET;
  return [...(cards === "real" ? [] : ["cards_left"]), "biggest_pile", "which_round", "may_play", ...COUNT];
}

const label = (question) => t(`questions.${question}`);

const aboutCard = (intent) =>
  pick(label(intent), RANKS, (rank) => tap(intent, { game: "gabong", rank: RANKS.indexOf(rank) + 1 }), rankName);

function aboutRules(game, section, more = []) {
  const ask = (topic) => (more.includes(topic) ? aboutCard(topic) : tap("rule_help", { game, topic }));
  const name = (topic) => (more.includes(topic) ? label(topic) : t(`${section}.${topic}`));
  pick(label(game), [...more, ...Object.keys(entry(section))], ask, name);
}

// These need another choice first.
const FURTHER = {
  points_of: () => pick(label("points_of"), everybody(), (name) => tap("points_of", { name })),
  hageleik: () => aboutRules("hageleik", "topics"),
  gabong: () => aboutRules("gabong", "gabong_topics", ["card_does", "card_worth"]),
};

export function askQuestion() {
  const rules = now.state.game === "gabong" ? ["gabong", "hageleik"] : ["hageleik", "gabong"];
  const ask = (question) => (FURTHER[question] ?? tap)(question);
  pick(t("commands.rule_help"), [...aboutTheGame(now.state), ...rules], ask, label);
}
