// What surrounds the board: the bar above it, and below it a line of help and the big button.

/** @import { Child } from "./dom.js" */
/** @import { Action, View } from "./types.js" */

import { Clock } from "./clock.js";
import { el, iconButton, refill } from "./dom.js";
import { word } from "./words.js";

/**
 * @typedef {object} Handlers
 * @property {() => void} tables
 * @property {() => void} moves
 * @property {() => void} rules
 * @property {() => void} react
 * @property {(action: Action) => void} act
 */

export class Controls {
  clock = new Clock();
  #title = el("h1");
  #place = el("p");
  #help = el("p", "help");
  #big = el("button", "big");

  /** @param {Handlers} on */
  constructor(on) {
    /** @param {"hint" | "undo" | "pause" | "resume"} action */
    const tool = (action) => iconButton(action, word(action), () => on.act(action));
    this.tools = {
      hint: tool("hint"),
      undo: tool("undo"),
      pause: tool("pause"),
      resume: tool("resume"),
    };
    this.tools.resume.append(word("resume"));
    this.moves = iconButton("moves", word("moves"), on.moves);
    this.rules = iconButton("rules", word("rules"), on.rules);
    this.react = iconButton("react", word("react"), on.react);
    this.bar = el(
      "header",
      "bar",
      iconButton("tables", word("tables"), on.tables),
      el("div", "titles", this.#title, this.#place),
      this.clock.node,
      this.tools.pause,
      this.tools.resume,
      this.tools.undo,
      this.moves,
      this.rules,
    );
    this.foot = el(
      "footer",
      "foot",
      this.#help,
      el("div", "buttons", this.tools.hint, this.#big, this.react),
    );
  }

  /** @param {View} view @param {number} heardAt */
  draw(view, heardAt) {
    this.#title.textContent = view.title;
    this.#place.textContent = view.place;
    this.clock.set(view.clock, heardAt);
    for (const [action, tool] of Object.entries(this.tools)) {
      const offered = view.actions.some((name) => name === action);
      if (action === "hint") Object.assign(tool, { disabled: !offered, hidden: view.watching });
      else tool.hidden = !offered;
    }
    this.rules.hidden = !view.game;
    this.moves.hidden = !view.board;
    this.react.disabled = !view.board;
  }

  /** @param {string} text @param {boolean} advice a hint or a lesson, which stands out */
  help(text, advice = false) {
    this.#help.textContent = text;
    this.#help.classList.toggle("advice", advice);
  }

  /**
   * It is never disabled outright, or it would lose the keyboard's focus after each move.
   * @param {"go" | "plain" | "call" | "idle"} look
   * @param {Child[]} content
   * @param {(() => unknown) | null} onclick
   */
  big(look, content, onclick = null, label = "") {
    this.#big.className = `big ${look}`;
    this.#big.onclick = onclick;
    this.#big.setAttribute("aria-disabled", `${!onclick}`);
    if (label) this.#big.setAttribute("aria-label", label);
    else this.#big.removeAttribute("aria-label");
    const parts = content.map((part) => (typeof part === "string" ? el("span", "", part) : part));
    refill(this.#big, ...parts);
  }
}
