// One player's cards and moves, on a phone or on the laptop. Any card may be tapped, since cheating is part of Gabong.

import { RANKS, SUITS, card, cardBack, rankOf, suitSign } from "./cards.js";
import { button, draw, h } from "./dom.js";
import { effectOf } from "./gabong.js";
import { entry, t } from "./texts.js";

// The places in `after` of the cards that `before` didn't hold. With two decks, a card may be held twice.
function added(before, after) {
  const copies = (cards, code) => cards.filter((each) => each === code).length;
  return after.flatMap((code, place) => (copies(after.slice(0, place), code) < copies(before, code) ? [] : [place]));
}

const whatItDoes = (rank, { rank_points: points }) =>
  t("card.tells", { does: effectOf(rank) ?? t("card.plain"), points: points[RANKS.indexOf(rank)] });

export class Hand {
  cards = h("div", { class: "hand" });
  actions = h("div", { class: "hand-actions" });
  #picked = []; // places in the hand, in the order of play
  #tucked = null; // the place of the card to hide under the played ones
  #tucking = false;
  #fresh = []; // places of the newest cards, which are marked so that they can be found in the sorted hand
  #turnsLost = 0;

  constructor(tap) {
    this.tap = tap;
  }

  show(state, view) {
    const isNewStage = this.state && (state.phase !== this.state.phase || state.round !== this.state.round);
    if (this.view?.my_turn && !view.my_turn) this.#turnsLost++;
    if (String(view.hand) !== String(this.view?.hand)) {
      this.#putBack();
      this.#fresh = this.view?.touched && !isNewStage ? added(this.view.hand, view.hand) : [];
    }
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
    // A tap that began just before the player lost the turn would cost a card. Changing this makes presses.js drop it.
    this.actions.dataset.about = [state.round, this.#turnsLost];
    this.cards.style.setProperty("--held", Math.max(view.touched ? view.hand.length : held, 1));
    draw(this.cards, [view.touched || held, view.hand, view.playable, choice], () =>
      view.touched ? view.hand.map((code, place) => this.#card(code, place)) : Array.from({ length: held }, cardBack),
    );
    const { phase, owed, cheating, dealer, paused, last_play: lastPlay } = state;
    draw(this.actions, [view, choice, phase, owed, cheating, dealer, paused, lastPlay], () => {
      if (state.paused) return h("p", { class: "quiet" }, t("table.paused"));
      if (state.phase === "round_over") return h("div", { class: "row" }, this.#move("next_round", "primary"));
      if (state.phase !== "play") return [];
      return view.touched ? this.#moves() : this.#pickUp();
    });
  }

  #card(code, place) {
    const order = this.#picked.indexOf(place) + 1;
    const tucked = this.#tucked === place;
    const isFresh = !order && this.#fresh.includes(place);
    const mark = tucked ? t("hand.under") : isFresh ? t("hand.new") : this.#picked.length > 1 && order;
    return button(
      {
        class: ["bare", tucked && "tucked", this.view.playable.includes(code) && "follows"],
        "aria-pressed": String(order > 0),
        "data-key": place,
        "data-action": code,
        onclick: () => this.#toggle(place),
      },
      effectOf(rankOf(code)) && h("span", { class: "does" }, entry("card.marks")[rankOf(code)]),
      card(code),
      Boolean(mark) && h("span", { class: "order" }, mark),
    );
  }

  #move(name, look, enabled = true, label = t(`commands.${name}`)) {
    const about = { challenge: JSON.stringify(this.state.last_play), gabong: this.state.round }[name];
    return button(
      { class: look, disabled: !enabled, "data-key": name, "data-about": about, onclick: () => this.tap(name, {}) },
      label,
    );
  }

  #pickUp() {
    const safe = this.view.free_to_touch;
    return [
      h("p", { class: "quiet" }, safe ? t("hand.dealt") : t("hand.wait_for_dealer", { name: this.state.dealer })),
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
      button(
        { class: "primary", "data-key": `suit-${suit}`, "data-action": suit, onclick: () => this.#play(suit) },
        suitSign(suit),
      );
    const asksSuit = top && rankOf(top) === "8";
    const question = this.#tucking ? "hand.pick_hidden" : asksSuit && "hand.pick_suit";
    const advice = question ? t(question) : top && whatItDoes(rankOf(top), state);
    const drawLabel = view.my_turn && state.owed ? t("hand.draw_owed", { n: state.owed }) : undefined;
    const drawOrPass = view.can_pass ? this.#move("pass") : this.#move("draw", null, view.can_draw, drawLabel);
    // While a card is picked, the Hide button replaces the Draw button, so that a small phone has room for the hand.
    const hide = button({ "aria-pressed": String(this.#tucking), "data-key": "tuck", onclick: tuck }, t("hand.hide"));
    const play = { class: "primary", disabled: !top, "data-key": "play", onclick: () => this.#play() };
    return [
      h("p", { class: "quiet" }, advice || t("hand.sum", { sum: view.hand_sum, points: view.points })),
      h(
        "div",
        { class: "row" },
        top && state.cheating ? hide : drawOrPass,
        asksSuit ? SUITS.map(withSuit) : button(play, t("hand.play")),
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
