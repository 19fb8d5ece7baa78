// 12 Days of Christmas: the gifts under the tree, each play at its seat, and my hand.

/** @import { GameBoard, Stage, Step } from "../../types.js" */

import { counter, el, fill, picture, refill } from "../../dom.js";
import { Fan } from "../../fan.js";
import { spotOf } from "../../motion.js";
import { after } from "../../seats.js";
import { word } from "../../words.js";

/** @typedef {{kind: "play" | "trick" | "out", seat: number, cards: string[], givers: number[]}} Happening */
/** @typedef {{cards: number, gifts: number, play: string[] | null, led: boolean, best: boolean}} Seat */
/** @typedef {{cards: string[], ahead: boolean, out: boolean}} Gives */
/**
 * @typedef {object} Board
 * @property {string[] | null} hand
 * @property {Seat[]} seats
 * @property {boolean} finished the plays are those of a trick that is over
 * @property {number} supply
 */

const CARD = { game: "twelve-days", ratio: 100 / 140, corner: 0.48 };
const WRAPPINGS = 4;
const COUNTABLE = 4; // more cards than this are hard to take in at a glance
const GIFT = "twelve-days/gift-0";
const BACK = "twelve-days/card-back";

export const ART = [BACK, ...Array.from({ length: 12 }, (_, at) => `twelve-days/card-${at + 1}`)];

/** @implements {GameBoard<Board, Happening, Gives>} */
export default class TwelveDays {
  #hand = new Fan({ ...CARD, zone: "hand", across: 4.4 });
  #supply = el("div", "supply");
  /** @type {Board | null} */
  #shown = null;
  /** @type {string[]} what each seat shows, so that only those that change are drawn again */
  #looks = [];

  /** @param {Stage} stage */
  constructor(stage) {
    const { seats, home } = stage;
    this.stage = stage;
    this.plays = seats.map(() => new Fan({ ...CARD, across: seats.length > 4 ? 1.4 : 2.2 }));
    this.marks = seats.map(() => el("div", "marks"));
    seats.forEach(({ node }, seat) => {
      node.append(el("div", "mat", this.plays[seat].node, this.marks[seat]));
    });
    // Clockwise from me: up the left side, and down the right.
    const others = after(seats, home);
    const rows = Math.ceil(seats.length / 2);
    const left = Math.ceil(others.length / 2);
    others.forEach(({ node }, at) => {
      node.style.gridArea = at < left ? `${left - at} / 1` : `${at - left + 1} / 2`;
    });
    seats[home].node.style.gridArea = seats.length % 2 ? `${rows} / 1 / auto / 3` : `${rows} / 2`;
    const ring = el(
      "div",
      `ring rows-${rows} ${rows > 2 ? "low" : ""}`,
      ...[...others, seats[home]].map(({ node }) => node),
    );
    this.#supply.setAttribute("role", "img");
    const sky = el("div", "sky", picture("twelve-days/fir", "", "fir"), this.#supply);
    this.node = el("div", "board twelve-days", sky, ring, this.#hand.node);
  }

  /** @param {Gives} gives */
  signs({ cards, ahead, out }) {
    const texts = cards.length > COUNTABLE ? [inShort(cards)] : cards;
    const numbers = texts.map((text) => el("span", "number", text));
    const prize = out ? GIFT : ahead && "twelve-days/star";
    return [...numbers, ...(prize ? [picture(prize)] : [])];
  }

  /** @param {Board} board */
  draw(board) {
    const { seats, home } = this.stage;
    this.#shown = board;
    this.node.classList.toggle("finished", board.finished);
    this.#supply.setAttribute("aria-label", `${word("twelve-days-supply")} ${board.supply}`);
    const gifts = Array.from({ length: board.supply }, (_, at) =>
      picture(`twelve-days/gift-${at % WRAPPINGS}`),
    );
    refill(this.#supply, ...gifts);
    const played = board.seats.map(({ cards, gifts, play, led, best }, seat) => {
      const looks = JSON.stringify([board.seats[seat], best && board.finished]);
      if (looks === this.#looks[seat]) return [];
      this.#looks[seat] = looks;
      seats[seat].node.classList.toggle("best", best);
      fill(
        seats[seat].holdings,
        gifts > 0 && counter(GIFT, word("twelve-days-gifts"), gifts),
        el("span", cards <= 2 ? "few" : "", counter("cards", word("cards"), cards)),
      );
      fill(
        this.marks[seat],
        led && picture("twelve-days/bell", word("twelve-days-led"), "sign led"),
        best &&
          picture(
            board.finished ? "twelve-days/tick" : "twelve-days/star",
            word("twelve-days-best"),
            "sign ahead",
          ),
        play?.length === 0 && el("span", "passed", word("passed")),
        play !== null && play.length > COUNTABLE && el("span", "many", inShort(play)),
        !play && (seat === home ? el("span", "slot") : backs(cards)),
      );
      return this.plays[seat].set(play ?? []);
    });
    const hand = board.hand ?? Array(board.seats[home].cards).fill("back");
    return { played, hand: this.#hand.set(hand) };
  }

  /** @param {Step<Board, Happening>} step */
  async play({ board, happenings: [move, outcome], said }) {
    const { motion, seats, home } = this.stage;
    await this.#sweep();
    if (!move) return this.#deal(board);

    const { seat, cards } = move;
    const held = seat === home ? this.#hand.take(cards) : [];
    const before = this.#shown ?? board;
    const unpaid = board.seats.map((each, at) => ({ ...each, gifts: before.seats[at].gifts }));
    const { played } = this.draw({
      ...board,
      seats: unpaid,
      supply: before.supply,
      finished: false,
    });
    const fromSeat = (/** @type {number} */ at) => ({
      art: this.#hand.art(cards[at]),
      spot: spotOf(seats[seat].face),
    });
    await motion.bring(played[seat], (at) => held[at] ?? fromSeat(at));
    await motion.wait(cards.length ? 120 : 300);
    if (outcome?.kind === "out") await this.#pay(outcome, said[said.length - 1]);
    this.draw(board);
    if (outcome) await motion.wait(outcome.kind === "out" ? 900 : 450);
  }

  /** A finished trick lies there until the next begins, and then goes to its winner. */
  async #sweep() {
    const winner = this.#shown?.finished ? this.#shown.seats.findIndex(({ best }) => best) : -1;
    if (winner < 0) return;
    const { motion, seats } = this.stage;
    this.#looks = [];
    for (const marks of this.marks) fill(marks);
    const plays = this.plays.map((fan) => fan.take(fan.cards.map(({ face }) => face)));
    await Promise.all(plays.map((pieces) => motion.send(pieces, seats[winner].face)));
  }

  /** @param {Board} board */
  async #deal(board) {
    this.#hand.set([]);
    const deck = { art: BACK, spot: { ...spotOf(this.node), width: 40 } };
    await this.stage.motion.bring(this.draw(board).hand, () => deck);
  }

  /** @param {Happening} out @param {string} text */
  async #pay({ seat, givers }, text) {
    const { motion, seats, showBanner } = this.stage;
    showBanner(text.replace("🎁 ", ""), GIFT);
    await motion.wait(700);
    const last = /** @type {HTMLElement | null} */ (this.#supply.lastElementChild);
    const sources = [last ?? this.#supply, ...givers.map((giver) => seats[giver].face)];
    const gifts = sources.map((node) => ({ art: GIFT, spot: { ...spotOf(node), width: 56 } }));
    last?.remove();
    await motion.send(gifts, seats[seat].face);
  }
}

/** Such as 3…8, or 5 × 12. @param {string[]} cards */
function inShort(cards) {
  const [first, last] = [cards[0], cards[cards.length - 1]];
  return first === last ? `${cards.length} × ${first}` : `${first}…${last}`;
}

/** The hand of someone who has yet to play. @param {number} count */
function backs(count) {
  const cards = Array.from({ length: count }, (_, at) => {
    const back = picture(BACK, "", "");
    back.style.transform = `rotate(${5 * (at - (count - 1) / 2)}deg)`;
    return back;
  });
  return el("span", "backs", ...cards);
}
