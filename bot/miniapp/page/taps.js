// Drops a tap that was meant for what the page showed a moment ago, whatever it lands on now.

const DOUBLE_TAP_MS = 500;
const REACTION_MS = 400; // a finger that lands this soon after a change set off before it
const SAME_SPOT = 8; // pixels; overlapping cards show more of themselves than this

/** @typedef {{left: number, right: number, top: number, bottom: number}} Area */

/** Only the place that was just touched goes numb, so quick taps elsewhere are never held up. */
export class TapGuard {
  /** @type {{area: Area, control: Element | null, until: number}[]} */
  #numb = [];

  constructor() {
    window.addEventListener("click", (event) => this.#judge(event), { capture: true });
  }

  /** This button has just taken on another meaning by itself. @param {Element} control */
  changed(control) {
    const until = performance.now() + REACTION_MS;
    this.#numb.push({ area: control.getBoundingClientRect(), control, until });
  }

  /** An event's own time is when the finger landed, however busy the page was. @param {MouseEvent} event */
  #judge(event) {
    if (!event.isTrusted || !(event.target instanceof Element)) return;
    const control = event.target.closest("button");
    const box = (control ?? event.target).getBoundingClientRect();
    const byKey = event.detail === 0;
    const x = byKey ? box.left + box.width / 2 : event.clientX;
    const y = byKey ? box.top + box.height / 2 : event.clientY;

    const numb = this.#numb.filter(({ until }) => event.timeStamp < until);
    if (numb.some((spot) => holds(spot.area, x, y) || (control && control === spot.control))) {
      event.stopPropagation();
      event.preventDefault();
      return;
    }
    // A card's box lies partly under its neighbours.
    const area = control && !control.dataset.card ? box : around(x, y);
    this.#numb = [{ area, control, until: event.timeStamp + DOUBLE_TAP_MS }];
  }
}

/** @param {number} x @param {number} y @returns {Area} */
function around(x, y) {
  return { left: x - SAME_SPOT, right: x + SAME_SPOT, top: y - SAME_SPOT, bottom: y + SAME_SPOT };
}

/** @param {Area} area @param {number} x @param {number} y */
function holds({ left, right, top, bottom }, x, y) {
  return left <= x && x <= right && top <= y && y <= bottom;
}
