// The names at set-up, in seat order, each with an optional spelling for the voice.

import { button, h, icon } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { send } from "./app.js";
import { MAX_NAME } from "./commands.js";
import { colourOf } from "./ring.js";

const SEPARATORS = /[,;\n]/;

const folded = (name) => name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();

export class Roster {
  list = h("ol", { class: "roster" });
  newcomer = h("input", { class: "newcomer", autocomplete: "off", "data-key": "newcomer" });
  refusal = h("p", { class: "refusal", role: "alert" });
  #problems = [];

  constructor({ players, sounds }, changed) {
    this.seats = players.map((name) => ({ name, sound: new Map(Object.entries(sounds)).get(name) ?? "" }));
    this.changed = changed;
    this.newcomer.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && this.add());
    this.newcomer.addEventListener("input", () => (SEPARATORS.test(this.newcomer.value) ? this.add() : this.#refuse(this.newcomer.value)));
    this.newcomer.addEventListener("paste", (event) => {
      const pasted = event.clipboardData.getData("text");
      if (!SEPARATORS.test(pasted)) return;
      event.preventDefault(); // or the field would join a pasted list's lines into one name
      this.add(this.newcomer.value + pasted);
    });
  }

  get players() {
    return this.seats.map(({ name }) => name.trim()).filter(Boolean);
  }

  get sounds() {
    return Object.fromEntries(
      this.seats.filter(({ sound }) => sound.trim()).map(({ name, sound }) => [name.trim(), sound.trim()]),
    );
  }

  add(text = this.newcomer.value) {
    const seats = [...this.seats];
    let twice = "";
    for (const name of text.split(SEPARATORS).map((each) => each.trim())) {
      if (this.#holds(name, seats)) twice = name;
      else if (name) seats.push({ name, sound: "" });
    }
    this.newcomer.value = twice; // a duplicate stays in the field, so that a letter can be added to it
    if (seats.length > this.seats.length) this.#rearrange(seats);
    this.#refuse(twice);
    this.list.scrollTop = this.list.scrollHeight;
  }

  #holds(name, seats = this.seats) {
    return name.trim() && seats.some((seat) => folded(seat.name) === folded(name));
  }

  #refuse(name) {
    this.refusal.textContent = this.#holds(name) ? t("setup.name_taken", { name: name.trim() }) : "";
  }

  clear() {
    this.#rearrange([], "newcomer");
  }

  showProblems(problems = this.#problems) {
    this.#problems = problems;
    const wasAtEnd =
      this.list.scrollTop > 0 && this.list.scrollTop + this.list.clientHeight >= this.list.scrollHeight - 1;
    this.seats.forEach(({ name }, n) => {
      const found = problems.filter((problem) => problem.name === name.trim());
      const note = this.list.children[n].querySelector(".problem");
      note.textContent = found.map((problem) => problem.text).join(" ");
      note.classList.toggle(
        "refused",
        found.some((problem) => problem.refused),
      );
    });
    if (wasAtEnd) this.list.scrollTop = this.list.scrollHeight; // a warning must not push the newest name out of sight
  }

  draw() {
    this.newcomer.placeholder = this.newcomer.ariaLabel = t("setup.add_name");
    this.list.replaceChildren(...this.seats.map((seat, n) => this.#row(seat, n)));
    this.showProblems();
  }

  #rearrange(seats, focus) {
    this.seats = seats;
    this.draw();
    if (focus) (this.list.querySelector(`[data-key="${focus}"]:enabled`) ?? this.newcomer).focus();
    this.changed();
  }

  #move(from, to, key) {
    const seats = [...this.seats];
    seats.splice(to, 0, ...seats.splice(from, 1));
    this.#rearrange(seats, `${key}-${to}`);
  }

  #row(seat, n) {
    const field = (part, label, placeholder) =>
      h("input", {
        class: [part, "fit"],
        value: seat[part],
        maxlength: MAX_NAME,
        spellcheck: "false",
        placeholder,
        "aria-label": label,
        oninput: ({ target }) => {
          seat[part] = target.value;
          this.changed();
        },
      });
    const action = (name, shape, onclick, disabled) =>
      button(
        {
          class: "round",
          title: t(`setup.${name}`),
          "aria-label": t(`setup.${name}`),
          "data-key": `${name}-${n}`,
          disabled,
          onclick,
        },
        icon(shape),
      );
    return h(
      "li",
      { vars: { colour: colourOf(n) } },
      h("span", { class: "place" }, icon("lantern", "lantern"), h("b", {}, n + 1)),
      field("name", t("setup.name", { n: n + 1 })),
      field("sound", t("setup.sound"), t("setup.sound")),
      action("listen", "speaker", () => send({ type: "say_name", ...seat, lang: document.documentElement.lang })),
      action("earlier", "up", () => this.#move(n, n - 1, "earlier"), n === 0),
      action("later", "down", () => this.#move(n, n + 1, "later"), n === this.seats.length - 1),
      action("remove", "close", () =>
        this.#rearrange(
          this.seats.filter((other) => other !== seat),
          `remove-${n}`,
        ),
      ),
      h("p", { class: "problem" }),
    );
  }
}
