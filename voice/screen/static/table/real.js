// Hageleik with the table's own cards: whose turn it is, and what came of the guess.

import { button, draw, h } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { now, shortName, tap } from "./app.js";
import { PILE, commandButton } from "./commands.js";
import { choice, countToCome, cover, dispute, table, title } from "./hageleik.js";
import { headline } from "./parts.js";
import { phonesButton } from "./phones.js";
import { entryForm } from "./sheet.js";

const USUAL_SIZES = Array.from({ length: 15 }, (_, n) => n + 2);

export const realKey = (key) => key === "Escape" && now.state.awaited && { run: () => tap("no"), about: "scene" };

export function realTable(stage, state) {
  draw(stage, [{ ...state, at: 0 }, now.phones.open], () => {
    const isTurn = state.phase === "guess";
    const centre = state.awaited ? whichSize(state.awaited) : isTurn ? turn(state) : picking(state);
    return [
      headline(
        isTurn ? gameOrWeeding(state) : (choice(state) ?? title(state)),
        [notThem(), dispute(state)],
        phonesButton(),
      ),
      table(state, centre || cover(state, false)),
    ];
  });
  stage.querySelector(".sizes input")?.focus();
}

const gameOrWeeding = ({ hagelukingar: n }) => (n ? t("hageleik.lukingar", { n }) : t("games.hageleik.name"));

const bigName = (name) => h("h2", { class: "big-name fit" }, shortName(name));

// The button for saying that it was another player than the one who is named on the screen.
const notThem = () => commandButton("other_player", { look: "small" });

const turn = ({ turn: name, advance }) =>
  h(
    "section",
    { class: "turn centred" },
    bigName(name),
    h(
      "p",
      {},
      advance?.player === name
        ? t("hageleik.called", { direction: t(`directions.${advance.direction}`).toLowerCase() })
        : t("real.guesses"),
    ),
    h("div", { class: "row" }, ["right", "wrong_alone", "equal_alone"].map((intent) => commandButton(intent))),
    h("p", { class: "quiet" }, t("real.how")),
  );

const picking = (state) =>
  state.phase === "choose" &&
  h(
    "section",
    { class: "turn centred" },
    bigName(state.choosing.by),
    h("p", {}, state.choosing.kind === "likt" ? t("real.picks_two") : t("real.picks_one")),
    h("div", { class: "row" }, countToCome(state), commandButton("other_size", { look: "small" })),
  );

function whichSize({ player, outcome }) {
  const give = (number) => tap("pile_size", { number });
  return h(
    "section",
    { class: "sizes centred" },
    h("p", { class: "fit" }, t(`real.was_${outcome}`, { name: shortName(player) })),
    h("h2", {}, t("real.how_many")),
    h(
      "div",
      { class: "pad" },
      USUAL_SIZES.map((number) => button({ onclick: () => give(number) }, number)),
    ),
    h(
      "div",
      { class: "row" },
      entryForm({ ...PILE, "aria-label": t("real.how_many") }, t("ok"), give),
      commandButton("no", { label: t("cancel") }),
    ),
  );
}
