// One seat's cards and moves, on a phone or in a peek. Any card may be tapped: wrong ones are part of the game.

import { SUITS, card, cardBack, rankOf, suitSign } from "./cards.js";
import { button, draw, h } from "./dom.js";
import { t } from "./texts.js";

// A move changes the buttons, and the second half of a double tap must not land on a new one.
const SETTLING_MS = 400;

export class Hand {
  cards = h("div", { class: "hand" });
  actions = h("div", { class: "hand-actions" });
  #picked = []; // places in the hand, in the order of play
  #tucked = null; // the place of the card that goes underneath
  #tucking = false;

  constructor(tap) {
    this.tap = (intent, slots) => {
      this.actions.classList.add("settling");
      setTimeout(() => this.actions.classList.remove("settling"), SETTLING_MS);
      tap(intent, slots);
    };
  }

  show(state, view) {
    if (String(view.hand) !== String(this.view?.hand)) this.#putBack();
    Object.assign(this, { state, view });
    this.#draw();
  }

  #putBack() {
    this.#picked = [];
    this.#tucked = null;
    this.#tucking = false;
  }

  #toggle(place) {
    const { hand } = this.view;
    if (this.#tucked === place) this.#tucked = null;
    else if (this.#picked.includes(place)) this.#picked = this.#picked.filter((other) => other !== place);
    else if (this.#tucking) this.#tucked = place;
    else this.#picked = [...this.#picked.filter((other) => rankOf(hand[other]) === rankOf(hand[place])), place];
    this.#tucking = false;
    if (!this.#picked.length) this.#putBack();
    this.#draw();
  }

  #play(suit) {
    const { hand } = this.view;
    const slots = { cards: this.#picked.map((place) => hand[place]), suit };
    if (this.#tucked !== null) slots.hidden = [hand[this.#tucked]];
    this.tap("play", slots);
  }

  #draw() {
    const { state, view } = this;
    const choice = [this.#picked, this.#tucked, this.#tucking];
    const held = state.hand_sizes[view.seat];
    draw(this.cards, [view.touched || held, view.hand, view.playable, choice], () =>
      view.touched ? view.hand.map((code, place) => this.#card(code, place)) : Array.from({ length: held }, cardBack),
    );
    draw(this.actions, [view, choice, state.phase, state.owed, state.cheating, state.dealer, state.touched], () => {
      if (state.phase === "round_over") return h("div", { class: "row" }, this.#move("next_round", "primary"));
      if (state.phase !== "play") return [];
      return view.touched ? this.#moves() : this.#pickUp();
    });
  }

  #card(code, place) {
    const order = this.#picked.indexOf(place) + 1;
    const tucked = this.#tucked === place;
    return button(
      {
        class: ["bare", tucked && "tucked", this.view.playable.includes(code) && "follows"],
        "aria-pressed": String(order > 0),
        "data-key": place,
        onclick: () => this.#toggle(place),
      },
      card(code),
      (tucked || (order > 0 && this.#picked.length > 1)) &&
        h("span", { class: "order" }, tucked ? t("hand.under") : order),
    );
  }

  #move(name, look, enabled = true, label = t(`commands.${name}`)) {
    return button({ class: look, disabled: !enabled, "data-key": name, onclick: () => this.tap(name, {}) }, label);
  }

  #pickUp() {
    const { dealer, touched } = this.state;
    const safe = dealer === this.view.seat || touched.includes(dealer);
    return [
      h("p", { class: "quiet" }, safe ? t("hand.dealt") : t("hand.wait_for_dealer", { name: dealer })),
      h("div", { class: "row" }, this.#move("touch", safe && "primary")),
    ];
  }

  #moves() {
    const { state, view } = this;
    const top = view.hand[this.#picked.at(-1)];
    const tuck = () => {
      this.#tucking = !this.#tucking;
      this.#draw();
    };
    const withSuit = (suit) =>
      button({ class: "primary", "data-key": `suit-${suit}`, onclick: () => this.#play(suit) }, suitSign(suit));
    const asksSuit = top && rankOf(top) === "8";
    const advice = this.#tucking ? "hand.pick_hidden" : asksSuit ? "hand.pick_suit" : "hand.sum";
    return [
      h("p", { class: "quiet" }, t(advice, { sum: view.hand_sum, points: view.points })),
      h(
        "div",
        { class: "row" },
        asksSuit
          ? SUITS.map(withSuit)
          : button(
              { class: "primary", disabled: !top, "data-key": "play", onclick: () => this.#play() },
              t("hand.play"),
            ),
      ),
      h(
        "div",
        { class: "row" },
        view.can_pass
          ? this.#move("pass")
          : this.#move(
              "draw",
              null,
              view.can_draw,
              view.my_turn && state.owed ? t("hand.draw_owed", { n: state.owed }) : undefined,
            ),
        state.cheating &&
          button(
            { disabled: !top, "aria-pressed": String(this.#tucking), "data-key": "tuck", onclick: tuck },
            t("hand.hide"),
          ),
      ),
      h(
        "div",
        { class: "row" },
        state.cheating && this.#move("challenge", "shout", view.can_challenge),
        this.#move("gabong", "shout"),
      ),
    ];
  }
}
