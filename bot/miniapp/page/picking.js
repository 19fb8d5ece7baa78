// Which cards are lifted, and which may join them. It needs only the legal moves, not the rules.

/** @import { Choice, GameBoard } from "./types.js" */

/** @param {HTMLElement} node */
const nameOf = (node) => node.dataset.card ?? "";

/** What is left of `all` without `some`, or null if it lacks any. @param {string[]} all @param {string[]} some */
function without(all, some) {
  const left = [...all];
  for (const name of some) {
    if (!left.includes(name)) return null;
    left.splice(left.indexOf(name), 1);
  }
  return left;
}

export class Picking {
  /** @type {Choice[]} */
  #choices = [];
  /** @type {HTMLElement[]} */
  lifted = [];

  /** @param {GameBoard} board */
  constructor(board) {
    this.board = board;
  }

  /** The move that the lifted cards make. With none lifted, that is a pass, if one is legal. */
  get choice() {
    return this.#movesWith(this.lifted).find(({ cards }) => cards.length === this.lifted.length);
  }

  get #cards() {
    return [...this.board.node.querySelectorAll("button")];
  }

  /** The cards that could be lifted next. */
  get wanted() {
    const fits = (/** @type {HTMLElement} */ node) =>
      this.#movesWith([...this.lifted, node]).length;
    return this.#cards.filter((node) => !this.lifted.includes(node) && fits(node));
  }

  /** @param {Choice[]} choices @param {boolean} keep the cards that are lifted */
  offer(choices, keep) {
    this.#choices = choices;
    this.#lift(keep ? this.lifted.filter((node) => node.isConnected) : []);
  }

  /** @param {string[]} names */
  point(names) {
    this.#lift(this.#with([], names));
  }

  /** False if no move has this card in it. @param {HTMLElement} node */
  tap(node) {
    if (this.lifted.includes(node)) {
      const rest = this.lifted.filter((other) => other !== node);
      // If the rest would make only one move, and that needs this card, lower them all.
      const [only, another] = this.#movesWith(rest);
      this.#lift(!another && only.cards.length > rest.length ? [] : rest);
      return true;
    }
    // A card that cannot join the lifted ones takes their place.
    let lifted = [[...this.lifted, node], [node]].find((nodes) => this.#movesWith(nodes).length);
    if (!lifted) return false;
    const alike = this.#cards.filter((other) => other !== node && nameOf(other) === nameOf(node));
    if (
      this.board.liftsAll?.(nameOf(node)) &&
      !alike.some((other) => this.lifted.includes(other))
    ) {
      if (this.#movesWith([...lifted, ...alike]).length) lifted = [...lifted, ...alike];
    }
    const [only, another] = this.#movesWith(lifted);
    this.#lift(
      another ? lifted : this.#with(lifted, without(only.cards, lifted.map(nameOf)) ?? []),
    );
    return true;
  }

  /** The moves that have all these cards in them. @param {HTMLElement[]} nodes */
  #movesWith(nodes) {
    return this.#choices.filter(({ cards }) => without(cards, nodes.map(nameOf)));
  }

  /** @param {HTMLElement[]} nodes @param {string[]} names of more cards */
  #with(nodes, names) {
    const all = [...nodes];
    for (const name of names) {
      const node = this.#cards.find((card) => nameOf(card) === name && !all.includes(card));
      if (node) all.push(node);
    }
    return all;
  }

  /** @param {HTMLElement[]} nodes */
  #lift(nodes) {
    this.lifted = nodes;
    const wanted = this.wanted;
    for (const node of this.#cards) {
      const lifted = nodes.includes(node);
      const fits = lifted || wanted.includes(node);
      node.classList.toggle("lifted", lifted);
      node.classList.toggle("dim", !fits && this.#choices.length > 0);
      node.setAttribute("aria-pressed", `${lifted}`);
      node.setAttribute("aria-disabled", `${!this.#movesWith([node]).length}`);
    }
  }
}
