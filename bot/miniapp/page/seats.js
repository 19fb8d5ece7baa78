// A seat: who sits there, and whether it is their turn. A game adds what they hold and have played.

/** @import { Player } from "./types.js" */

import { el, picture } from "./dom.js";
import { word } from "./words.js";

/** @param {Player} player @param {number} seat */
export function face(player, seat) {
  const robot = player.computer && picture("robot", word("computer"), "robot");
  return el("span", `face seat-${seat}`, picture(`seat-${seat}`, "", "mark"), robot);
}

export class SeatTile {
  holdings = el("span", "holdings");
  #away = el("span", "away", "💤");

  /** @param {Player} player @param {number} seat */
  constructor(player, seat) {
    const name = el("span", "name", player.name);
    name.dir = "auto";
    this.face = face(player, seat);
    this.face.append(this.#away);
    this.#away.setAttribute("role", "img");
    this.#away.setAttribute("aria-label", word("away"));
    this.node = el("div", "seat", el("div", "who", this.face, name, this.holdings));
    this.node.setAttribute("role", "group");
    this.node.setAttribute("aria-label", player.name);
    this.away = player.away;
  }

  /** @param {boolean} away */
  set away(away) {
    this.#away.hidden = !away;
  }

  /** @param {boolean} moving */
  set moving(moving) {
    this.node.classList.toggle("moving", moving);
    this.node.setAttribute("aria-current", `${moving}`);
  }
}

/** The other seats, in the order in which they play after this one. @template T @param {T[]} seats @param {number} home */
export const after = (seats, home) => [...seats.slice(home + 1), ...seats.slice(0, home)];
