// Cards side by side, as large as their box allows: a hand, the row, or a play.

/** @import { Piece } from "./motion.js" */

import { el, picture } from "./dom.js";
import { spotOf } from "./motion.js";
import { word } from "./words.js";

const GAP = 4;
const FINGER = 36; // pixels; if less of each card would show, a hand takes two rows where it can
const SMALLEST_HELD = 72;
const BACK_ROW_SHOWS = 0.62;
const SMALLEST_PLAYED = 32;
const LIFT = 14; // as in table.css
const TILT = 1.1; // degrees from one card of a hand to the next

/** @typedef {{face: string, node: HTMLElement}} Card */

/**
 * @typedef {object} Style
 * @property {string} game
 * @property {number} ratio a card's width over its height
 * @property {number} corner the share of its width that must show for its number to be read
 * @property {number} across no card is wider than the box divided by this
 * @property {string} [zone] such as "hand"; only cards in a zone can be touched
 */

export class Fan {
  /** @type {Card[]} */
  cards = [];
  #box = { width: 0, height: 0 };

  /** @param {Style} style */
  constructor(style) {
    this.style = style;
    this.node = el("div", `fan ${style.zone ?? "play"}`);
    if (style.zone) {
      this.node.setAttribute("role", "group");
      this.node.setAttribute("aria-label", word(style.zone));
    }
    new ResizeObserver(() => {
      this.#measure();
      this.#layOut();
    }).observe(this.node);
  }

  /** @param {string} face */
  art(face) {
    return `${this.style.game}/card-${face}`;
  }

  /** Returns the new cards' elements. The others keep theirs, and so the focus. @param {string[]} faces */
  set(faces) {
    const old = this.cards;
    /** @type {Card[]} */
    const added = [];
    this.cards = faces.map((face) => {
      const at = old.findIndex((card) => card.face === face);
      if (at >= 0) return old.splice(at, 1)[0];
      added.push(this.#card(face));
      return added[added.length - 1];
    });
    for (const { node } of old) node.remove();
    this.cards.forEach(({ node }, at) => {
      if (this.node.children[at] !== node) this.node.insertBefore(node, this.node.children[at]);
    });
    this.#layOut();
    return added.map(({ node }) => node);
  }

  /** Takes cards out, the lifted ones first. @param {string[]} faces @returns {Piece[]} */
  take(faces) {
    return faces.flatMap((face) => {
      const alike = this.cards.filter((card) => card.face === face);
      const card = alike.find(({ node }) => node.classList.contains("lifted")) ?? alike.pop();
      if (!card) return [];
      const spot = spotOf(card.node);
      card.node.remove();
      this.cards = this.cards.filter((other) => other !== card);
      return [{ art: this.art(face), spot }];
    });
  }

  /** @param {string} face */
  #card(face) {
    const { game, zone } = this.style;
    const image = picture(this.art(face), word(`${game}-card-${face}`), "");
    const node = el(zone && face !== "back" ? "button" : "span", "card", image);
    if (node instanceof HTMLButtonElement) node.dataset.card = `${zone}:${face}`;
    return { face, node };
  }

  /** Measuring makes the browser lay out the whole page, so it is done only after a resize. */
  #measure() {
    this.#box = { width: this.node.clientWidth, height: this.node.clientHeight };
  }

  #layOut() {
    const count = this.cards.length;
    if (!count) return;
    if (!this.#box.width) this.#measure();
    const { ratio, corner, across, zone } = this.style;
    const held = zone === "hand";
    const room = this.#box.width;
    const tallest = this.#box.height - (zone ? LIFT : 0);
    /** The height at which so many cards, side by side, still show their numbers. @param {number} n */
    const legible = (n) => room / (1 + corner * (n - 1)) / ratio;
    let height = Math.min(tallest, room / across / ratio);
    const inTwoRows = tallest / (1 + BACK_ROW_SHOWS);
    const cramped = (room - height * ratio) / (count - 1) < FINGER || legible(count) < inTwoRows;
    const rows = held && cramped && inTwoRows >= SMALLEST_HELD ? 2 : 1;
    const inRow = Math.ceil(count / rows);
    if (rows === 2) height = Math.min(height, inTwoRows);
    if (zone || this.cards.some(({ face }) => face !== this.cards[0].face))
      height = Math.min(height, Math.max(legible(inRow), zone ? SMALLEST_HELD : SMALLEST_PLAYED));

    const width = height * ratio;
    const step = Math.min(width + GAP, (room - width) / Math.max(1, inRow - 1));
    const spare = tallest - height * (1 + (rows - 1) * BACK_ROW_SHOWS);
    this.cards.forEach(({ node }, at) => {
      const row = Math.floor(at / inRow);
      const fromMiddle = (at % inRow) - (Math.min(inRow, count - row * inRow) - 1) / 2;
      const tilt = held && rows === 1 ? fromMiddle * TILT : 0;
      const top = (zone ? LIFT : 0) + spare / 2 + row * height * BACK_ROW_SHOWS + tilt ** 2 / 7;
      Object.assign(node.style, {
        left: `${(room - width) / 2 + fromMiddle * step}px`,
        top: `${top}px`,
        width: `${width}px`,
        height: `${height}px`,
        transform: `rotate(${tilt}deg)`,
      });
    });
  }
}
