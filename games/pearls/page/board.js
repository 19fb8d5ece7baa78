// Pearls: the others above, then the pile and the necklaces, and the row right over my hand.

/** @import { GameBoard, Stage, Step } from "../../types.js" */

import { counter, el, picture, refill, signed } from "../../dom.js";
import { Fan } from "../../fan.js";
import { spotOf } from "../../motion.js";
import { after } from "../../seats.js";
import { word } from "../../words.js";

/** @typedef {{kind: "take" | "bank" | "pass" | "last-round", seat: number, cards: string[], necklace: number | null}} Happening */
/** @typedef {{cards: number, necklaces: number[], points: number | null, last: Happening | null}} Seat */
/** @typedef {{cards: string[], necklace: number | null, points: number | null, total: number | null}} Gives */
/**
 * @typedef {object} Board
 * @property {string[]} row
 * @property {string[] | null} hand
 * @property {number} limit
 * @property {number} pile
 * @property {{number: number, left: boolean}[]} necklaces
 * @property {Seat[]} seats
 * @property {boolean} ending
 */

const COLOURS = ["yellow", "red", "green", "blue", "turquoise", "purple", "joker"];
const CARD = { game: "pearls", ratio: 108 / 180, corner: 0.94 };
const BACK = "pearls/card-back";

export const ART = [BACK, ...COLOURS.flatMap((c) => [`pearls/card-${c}`, `pearls/sign-${c}`])];

/** @param {number} number */
const badge = (number) =>
  picture(`pearls/badge-${number}`, `${word("pearls-necklace")} ${number}`, "sign badge");

/** Cards as counted signs, such as 3 stars and 1 rainbow. @param {string[]} cards */
function counted(cards) {
  return [...new Set(cards)].map((colour) => {
    const sign = picture(`pearls/sign-${colour}`, word(`pearls-card-${colour}`));
    return el("span", "counter", `${cards.filter((card) => card === colour).length}`, sign);
  });
}

/** @implements {GameBoard<Board, Happening, Gives>} */
export default class Pearls {
  #row = new Fan({ ...CARD, zone: "row", across: 6.3 });
  #hand = new Fan({ ...CARD, zone: "hand", across: 4.6 });
  #pile = el("div", "pile");
  #necklaces = el("div", "necklaces");

  /** @param {Stage} stage */
  constructor(stage) {
    const { seats, home } = stage;
    this.stage = stage;
    this.lastMoves = seats.map(({ node }) => node.appendChild(el("div", "last")));
    const others = el(
      "div",
      `others of-${seats.length - 1}`,
      ...after(seats, home).map(({ node }) => node),
    );
    const treasure = el("div", "treasure", this.#pile, this.#necklaces);
    this.node = el(
      "div",
      "board pearls",
      others,
      treasure,
      this.#row.node,
      seats[home].node,
      this.#hand.node,
    );
  }

  /** @param {string} card */
  liftsAll(card) {
    return card !== "hand:joker";
  }

  /** @param {Gives} gives */
  signs({ cards, necklace, points, total }) {
    const signs = [...counted(cards), ...(necklace ? [badge(necklace)] : [])];
    if (total !== null)
      return [
        ...signs,
        el("span", "gain", counter("finish", "", `${word("total")} ${signed(total)}`)),
      ];
    if (points !== null)
      return [...signs, el("span", "gain", counter("pearls/bag", "", `+${points}`))];
    return signs;
  }

  /** @param {Board} board */
  draw(board) {
    const { seats, home } = this.stage;
    this.node.classList.toggle("ending", board.ending);
    this.#pile.classList.toggle("empty", !board.pile);
    refill(this.#pile, picture(BACK, word("pearls-pile"), ""), el("b", "", `${board.pile}`));
    const places = board.necklaces.map(({ number, left }) => {
      const name = `${word("pearls-necklace")} ${number}`;
      const place = el("span", "", left && picture(`pearls/necklace-${number}`, name, ""));
      if (left) place.dataset.necklace = `${number}`;
      return place;
    });
    refill(this.#necklaces, ...places);
    board.seats.forEach(({ cards, necklaces, points, last }, seat) => {
      refill(
        seats[seat].holdings,
        counter("cards", word("cards"), seat === home ? `${cards}/${board.limit}` : cards),
        points !== null && counter("pearls/bag", word("pearls-points"), signed(points)),
        won(necklaces, seat === home || seats.length < 3 ? 4 : points === null ? 3 : 1),
      );
      refill(this.lastMoves[seat], ...(last ? lastMove(last) : []));
    });
    const hand = board.hand ?? Array(board.seats[home].cards).fill("back");
    return { row: this.#row.set(board.row), hand: this.#hand.set(hand) };
  }

  /** @param {Step<Board, Happening>} step */
  async play({ board, happenings: [move, ending] }) {
    const { motion, showBanner } = this.stage;
    if (move?.kind === "take") await this.#take(move, board);
    else if (move?.kind === "bank") await this.#bank(move, board);
    else this.draw(board);
    if (ending) showBanner(word("pearls-last-round"), "hourglass");
    await motion.wait(ending ? 1200 : 150);
  }

  /** @param {Happening} move @param {Board} board */
  async #take({ seat, cards }, board) {
    const { motion, seats, home } = this.stage;
    const taken = this.#row.take(cards);
    const added = this.draw(board);
    const pile = { art: BACK, spot: spotOf(this.#pile) };
    const mine = seat === home && taken.length === added.hand.length;
    await Promise.all([
      mine ? motion.bring(added.hand, (at) => taken[at]) : motion.send(taken, seats[seat].face),
      motion.bring(added.row, () => pile, 6),
    ]);
  }

  /** The cards are laid open in the middle, and then go to their player's bag. @param {Happening} move @param {Board} board */
  async #bank({ seat, cards, necklace }, board) {
    const { motion, seats, home } = this.stage;
    const { face, holdings } = seats[seat];
    if (motion.still) return void this.draw(board);
    const held = seat === home ? this.#hand.take(cards) : [];
    const laid = new Fan({ ...CARD, across: 5 });
    laid.node.classList.add("laid");
    this.node.append(laid.node);
    const nodes = laid.set(cards);
    await motion.bring(nodes, (at) => held[at] ?? { art: laid.art(cards[at]), spot: spotOf(face) });
    await motion.wait(seat === home ? 150 : 550);

    const pieces = laid.take(cards);
    laid.node.remove();
    const prize = [...this.#necklaces.querySelectorAll("span")]
      .filter((place) => place.dataset.necklace === `${necklace}`)
      .pop();
    if (prize) pieces.push({ art: `pearls/necklace-${necklace}`, spot: spotOf(prize) });
    this.draw(board);
    await motion.send(pieces, face);
    if (prize) await motion.pulse(holdings);
  }
}

/** The best of them, and how many more there are. @param {number[]} necklaces @param {number} room */
function won(necklaces, room) {
  const more = necklaces.length > room && el("b", "", `+${necklaces.length - room}`);
  return el("span", "won", ...necklaces.slice(-room).map(badge), more);
}

/** @param {Happening} move */
function lastMove({ kind, cards, necklace }) {
  if (kind === "pass") return [word("passed")];
  const verb = picture(kind === "take" ? "pearls/grab" : "pearls/bag", word(`pearls-${kind}`));
  return [verb, ...counted(cards), necklace !== null && badge(necklace)];
}
