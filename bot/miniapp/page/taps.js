// Ignores the second half of a double tap, and a tap on a button that has only just changed.

const DOUBLE_TAP_MS = 500;
const REACTION_MS = 400; // a tap this soon after a change was meant for the old button
const SAME_SPOT = 8; // pixels; less than shows of an overlapped card

/** @typedef {{left: number, right: number, top: number, bottom: number}} Area */

/** Only the place that was just touched is blocked, so quick taps elsewhere still work. */
export class TapGuard {
  /** @type {{area: Area, control: Element | null, until: number}[]} */
  #blocked = [];

  constructor() {
    window.addEventListener("click", (event) => this.#filter(event), { capture: true });
  }

  /** Call this when a button changes its meaning without being tapped. @param {Element} control */
  changed(control) {
    const until = performance.now() + REACTION_MS;
    this.#blocked.push({ area: control.getBoundingClientRect(), control, until });
  }

  /** It goes by the event's own time, since a busy page handles a tap late. @param {MouseEvent} event */
  #filter(event) {
    if (!event.isTrusted || !(event.target instanceof Element)) return;
    const control = event.target.closest("button");
    const box = (control ?? event.target).getBoundingClientRect();
    const byKey = event.detail === 0;
    const x = byKey ? box.left + box.width / 2 : event.clientX;
    const y = byKey ? box.top + box.height / 2 : event.clientY;

    const blocked = this.#blocked.filter(({ until }) => event.timeStamp < until);
    if (blocked.some((spot) => holds(spot.area, x, y) || (control && control === spot.control))) {
      event.stopPropagation();
      event.preventDefault();
      return;
    }
    // A card lies partly under its neighbours, so only the touched spot of it is blocked.
    const area = control && !control.dataset.card ? box : around(x, y);
    this.#blocked = [{ area, control, until: event.timeStamp + DOUBLE_TAP_MS }];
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
