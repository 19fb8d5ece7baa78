// The time left for a turn. The server keeps the real clock; this counts down from what it said.

import { el } from "./dom.js";
import { word } from "./words.js";

const URGENT_SECONDS = 20;

export class Clock {
  node = el("span", "clock");
  #timer = 0;

  constructor() {
    this.node.setAttribute("role", "timer");
    this.node.title = word("clock");
  }

  /** @param {{left: number, seconds: number} | null} clock @param {number} heardAt as `Date.now()` */
  set(clock, heardAt) {
    clearInterval(this.#timer);
    this.node.hidden = !clock;
    if (!clock) return;
    const show = () => {
      const left = Math.max(0, Math.ceil(clock.left - (Date.now() - heardAt) / 1000));
      const [hours, minutes] = [Math.floor(left / 3600), Math.floor(left / 60) % 60];
      const parts = hours ? [hours, minutes, left % 60] : [minutes, left % 60];
      this.node.textContent = parts
        .map((part, at) => `${part}`.padStart(at ? 2 : 1, "0"))
        .join(":");
      this.node.classList.toggle("urgent", left <= Math.min(URGENT_SECONDS, clock.seconds / 3));
    };
    show();
    const tick = () => (this.node.isConnected ? show() : clearInterval(this.#timer));
    this.#timer = setInterval(tick, 1000);
  }
}
