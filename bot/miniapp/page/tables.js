// My tables, which is what the menu button opens.

/** @import { App } from "./main.js" */
/** @import { Listed } from "./types.js" */

import { Refusal } from "./api.js";
import { button, el, icon, picture, refill } from "./dom.js";
import { setLanguage, word } from "./words.js";

const REFRESH_MS = 5000;
const OFFLINE_MS = 1000;

/** A screen with one thing to say. @param {string} text @param {HTMLElement[]} buttons */
export function notice(text, ...buttons) {
  return el("main", "notice", picture("cards", "", "emblem"), el("p", "", text), ...buttons);
}

export class TablesScreen {
  node = el("div", "tables", el("p", "spinner"));
  #timer = 0;
  #active = false;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  async resume() {
    this.#active = true;
    let delay = REFRESH_MS;
    try {
      /** @type {{language: string, tables: Listed[]}} */
      const answer = await this.app.api.ask("tables");
      setLanguage(answer.language);
      refill(this.node, this.#list(answer.tables));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!error.temporary) return this.app.refused(error);
      if (error.status === 0) delay = OFFLINE_MS;
      refill(this.node, notice(word("offline")));
    }
    clearTimeout(this.#timer);
    if (this.#active) this.#timer = setTimeout(() => this.resume(), delay);
  }

  suspend() {
    this.#active = false;
    clearTimeout(this.#timer);
  }

  /** @param {Listed[]} tables */
  #list(tables) {
    if (!tables.length) return notice(word("no-tables"), this.app.chatButton("go"));
    const rows = tables.map(({ id, game, title, place, status, awaited }) => {
      const words = el(
        "span",
        "words",
        el("b", "", title),
        el("small", "", place),
        el("span", "status", status),
      );
      const open = () => this.app.showTable(id);
      const emblem = picture(game ? `${game}/emblem` : "cards");
      const row = button(awaited ? "called" : "", open, emblem, words, icon("next"));
      row.value = `${id}`; // tells `refill` that two tables which look alike differ
      return el("li", "", row);
    });
    const list = el("ul", "scrolls", ...rows);
    return el("main", "", el("h1", "", word("tables")), list, this.app.chatButton("plain"));
  }
}
