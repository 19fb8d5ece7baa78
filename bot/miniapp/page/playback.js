// The board: shows each step that the page has not shown yet, one after another.

/** @import { GameModule, Reaction, Step, View } from "./types.js" */

import { address, artAddress, el, fill, picture, temporary } from "./dom.js";
import { Motion } from "./motion.js";
import { Picking } from "./picking.js";
import { SeatTile } from "./seats.js";

const BANNER_MS = 2600;
const REACTION_MS = 2400;
export const LIVE_STEPS = 3; // more than this is a backlog, which is played quickly
const FASTEST = 4;

/** A game's module, once its style and pictures are here too. @param {string} game @returns {Promise<GameModule>} */
export async function loadGame(game) {
  const href = address(`${game}/page/board.css`);
  const style = Object.assign(el("link"), { rel: "stylesheet", href });
  const styled = new Promise((resolve, reject) =>
    Object.assign(style, { onload: resolve, onerror: reject }),
  );
  document.head.append(style);
  /** @type {[GameModule, unknown]} */
  const [module] = await Promise.all([import(address(`${game}/page/board.js`)), styled]);
  // Load the pictures now, or a card that first appears in flight would be blank.
  for (const art of module.ART) new Image().src = artAddress(art);
  return module;
}

export class Playback {
  motion = new Motion();
  banner = el("div", "banner");

  /** @param {GameModule} game @param {View} view */
  constructor(game, view) {
    this.home = view.home;
    this.players = view.players;
    this.seats = view.players.map((player, seat) => new SeatTile(player, seat));
    this.seats[view.home].node.classList.add("home");
    this.board = new game.default({
      seats: this.seats,
      home: view.home,
      motion: this.motion,
      showBanner: (text, art) => this.#showBanner(text, art),
    });
    this.picking = new Picking(this.board);
    this.node = el("div", "felt", this.board.node, this.banner);
  }

  /** Whether the same people still sit in the same places. @param {View} view */
  hasSameSeats({ home, players }) {
    return (
      home === this.home && players.every(({ name }, seat) => name === this.players[seat].name)
    );
  }

  /** @param {{board: unknown, to_move: number | null}} position */
  draw({ board, to_move }) {
    this.board.draw(board);
    this.#markMover(to_move);
  }

  /** @param {Step[]} steps @param {(step: Step) => void} onStep */
  async play(steps, onStep) {
    if (steps.length > LIVE_STEPS) this.motion.speed = Math.min(FASTEST, 1 + steps.length / 4);
    for (const step of steps) {
      onStep(step);
      // Without motion a step is skipped, unless it has news beyond the move, such as a banner.
      const news = step.happenings.length > 1 && !this.motion.skipping;
      if (!this.motion.still || news) await this.board.play(step);
      this.#markMover(step.to_move);
    }
    Object.assign(this.motion, { speed: 1, skipping: false });
  }

  /** A player's floats over their seat, and a watcher's near the bottom. @param {Reaction} reaction */
  showReaction({ seat, name = "", sign }) {
    const bubble = temporary(el("span", "reaction", sign), REACTION_MS);
    if (seat !== null) return this.seats[seat]?.node.append(bubble);
    bubble.classList.add("cheer");
    bubble.append(el("bdi", "name", name));
    bubble.style.left = `${20 + 60 * Math.random()}%`;
    this.node.append(bubble);
  }

  /** @param {number | null} mover */
  #markMover(mover) {
    for (const [seat, tile] of this.seats.entries()) tile.moving = seat === mover;
  }

  /** @param {string} text @param {string} art */
  #showBanner(text, art) {
    fill(this.banner, temporary(el("p", "", picture(art), el("span", "", text)), BANNER_MS));
  }
}
