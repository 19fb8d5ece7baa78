// The moves so far, over the table. It grows with the game, and says whose turn it is.

/** @import { View } from "./types.js" */

import { Clock } from "./clock.js";
import { button, el, fill } from "./dom.js";
import { closeSheet, openSheet } from "./sheets.js";
import { word } from "./words.js";

const NEAR_THE_END = 60; // pixels

/** @typedef {{moves: string[], number: number}} Told the moves, and the length of their log */

export class MovesSheet {
  #list = el("ol", "scrolls");
  #none = el("p", "note", word("no-moves"));
  #clock = new Clock();
  #status = button("big idle", closeSheet);
  #number = 0;

  /** @param {Told} told */
  constructor(told) {
    this.#list.tabIndex = 0;
    const foot = el("div", "buttons", this.#status, this.#clock.node);
    this.sheet = openSheet("moves", word("moves"), this.#none, this.#list, foot);
    this.set(told);
  }

  /** @param {Told} told */
  set({ moves, number }) {
    fill(this.#list);
    this.#add(moves, number);
  }

  /** False if the list cannot catch up by itself, as after an Undo. @param {View} view @param {number} heardAt */
  follow(view, heardAt) {
    this.#status.textContent = view.status;
    this.#status.className = `big ${view.awaited ? "call" : "idle"}`;
    this.#clock.set(view.clock, heardAt);
    for (const { number, said } of view.steps ?? [])
      if (number === this.#number + 1) this.#add(said, number);
    return this.#number === view.number;
  }

  /** Whoever is reading further up stays there. @param {string[]} moves @param {number} number */
  #add(moves, number) {
    const list = this.#list;
    const atTheEnd = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_THE_END;
    list.append(...moves.map((move) => el("li", "", move)));
    if (atTheEnd) list.scrollTop = list.scrollHeight;
    this.#none.hidden = list.childElementCount > 0;
    this.#number = number;
  }
}
