// Animations. Each can be sped up or skipped, and all are skipped if the device asks for no motion.

import { picture } from "./dom.js";

const FLIGHT_MS = 420;
const STAGGER_MS = 55;
const EASING = "cubic-bezier(0.3, 0.1, 0.2, 1)";
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {{x: number, y: number, width: number}} Spot the middle of something, and its width */
/** @typedef {{art: string, spot: Spot}} Piece */

/** @param {HTMLElement} node @returns {Spot} */
export function spotOf(node) {
  const { left, top, width, height } = node.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, width: node.offsetWidth };
}

export class Motion {
  /** 1 is the pace of live play. */
  speed = 1;
  skipping = false;
  /** @type {Set<Animation>} */
  #running = new Set();

  get still() {
    return this.skipping || reducedMotion.matches;
  }

  skip() {
    this.skipping = true;
    for (const animation of this.#running) animation.finish();
  }

  /** @param {number} duration */
  wait(duration) {
    return this.#run(document.body, [], { duration });
  }

  /** Draws the eye to something that has changed. @param {HTMLElement} node */
  pulse(node) {
    return this.#run(
      node,
      { transform: ["scale(1)", "scale(1.3)", "scale(1)"] },
      { duration: 320 },
    );
  }

  /** Shows which cards can be touched. @param {HTMLElement[]} nodes */
  bounce(nodes) {
    for (const [at, node] of nodes.entries())
      this.#run(node, { translate: ["0", "0 -12px", "0"] }, { duration: 360, delay: at * 40 });
  }

  /** Shows that a touch was refused. @param {HTMLElement} node */
  shake(node) {
    return this.#run(node, { translate: ["0", "-4px", "4px", "-2px", "0"] }, { duration: 300 });
  }

  /**
   * Flies pieces to a target, such as a seat, where they fade out.
   * @param {Piece[]} pieces
   * @param {HTMLElement} target
   */
  async send(pieces, target) {
    if (this.still) return;
    const spot = spotOf(target);
    await Promise.all(pieces.map((piece, at) => this.#fly(piece, spot, at, 0.2)));
  }

  /**
   * Flies a piece to each node. The nodes are drawn already, and stay hidden until it lands.
   * @param {HTMLElement[]} nodes
   * @param {(at: number) => Piece} source
   */
  async bring(nodes, source, after = 0) {
    if (this.still) return;
    const spots = nodes.map(spotOf);
    const flights = nodes.map(async (node, at) => {
      node.classList.add("arriving");
      await this.#fly(source(at), spots[at], at + after, 1);
      node.classList.remove("arriving");
    });
    await Promise.all(flights);
  }

  /** @param {Piece} piece @param {Spot} to @param {number} order @param {number} opacity at the end */
  async #fly({ art, spot: from }, to, order, opacity) {
    const width = Math.max(from.width, to.width, 1);
    const flying = picture(art, "", "flying");
    flying.style.width = `${width}px`;
    /** @param {Spot} spot */
    const at = (spot) =>
      `translate(${spot.x}px, ${spot.y}px) translate(-50%, -50%) scale(${spot.width / width})`;
    document.body.append(flying);
    const frames = [
      { transform: at(from), opacity: 1 },
      { opacity: 1, offset: 0.9 },
      { transform: at(to), opacity },
    ];
    await this.#run(flying, frames, {
      duration: FLIGHT_MS,
      delay: order * STAGGER_MS,
      fill: "both",
    });
    flying.remove();
  }

  /**
   * @param {HTMLElement} node
   * @param {Keyframe[] | PropertyIndexedKeyframes} frames
   * @param {KeyframeAnimationOptions} options
   */
  async #run(node, frames, options) {
    if (this.still) return;
    const animation = node.animate(frames, { easing: EASING, ...options });
    animation.playbackRate = this.speed;
    this.#running.add(animation);
    await animation.finished.catch(() => {});
    this.#running.delete(animation);
  }
}
