// What the table asks for in mid-game: swapping seats, and changing a house rule.

import { entry, t } from "../shared/texts.js";
import { everybody, now, tap } from "./app.js";
import { pick } from "./sheet.js";

// With real cards the laptop never sees a play, so these would change nothing.
export const DEALT_ONLY = new Set(["computers", "cheating", "ambiguous_pile"]);

export function swapSeats(intent) {
  const withWhom = (name) =>
    pick(
      t("table.swap_with", { name }),
      everybody().filter((other) => other !== name),
      (other) => tap(intent, { name: [name, other] }),
    );
  pick(t("commands.swap_seats"), everybody(), withWhom);
}

const valueName = (value) => entry(`values.${value}`) ?? String(value);

export function changeRule(intent) {
  const { rule_choices: choices } = now.status;
  const { rules, cards } = now.state;
  // Computer players have a command of their own.
  const names = Object.keys(choices).filter((name) => name !== "computers" && !(cards === "real" && DEALT_ONLY.has(name)));
  const toWhat = (name) => pick(t(`rules.${name}`), choices[name], (value) => tap(intent, { [name]: value }), valueName);
  pick(t("commands.set_rule"), names, toWhat, (name) => `${t(`rules.${name}`)}: ${valueName(rules[name])}`);
}
