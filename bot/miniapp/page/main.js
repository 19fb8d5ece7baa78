// Opens the table that the address or the link names, or else the list of my tables.

/** @import { Refusal } from "./api.js" */

import { Api } from "./api.js";
import { button, byId, fill } from "./dom.js";
import { closeSheet } from "./sheets.js";
import { TableScreen } from "./table.js";
import { notice, TablesScreen } from "./tables.js";
import { TapGuard } from "./taps.js";
import { Telegram } from "./telegram.js";
import { loadWords, setLanguage, word } from "./words.js";

export class App {
  /** @type {TableScreen | TablesScreen | null} */
  #screen = null;
  #cameFromTheList = false;
  taps = new TapGuard();

  /** @param {Telegram} telegram */
  constructor(telegram) {
    this.telegram = telegram;
    this.api = new Api(telegram.launchData);
    const follow = () => (telegram.visible ? this.#screen?.resume() : this.#screen?.suspend());
    telegram.addEventListener("visibility", follow);
    window.addEventListener("online", follow);
    telegram.addEventListener("back", () => closeSheet() || this.showTables());
    document.addEventListener("sheet", () => this.#offerBack());
    const attended = () =>
      this.#screen instanceof TableScreen && this.#screen.connection.attended();
    for (const input of ["pointerdown", "pointermove", "keydown"])
      addEventListener(input, attended);
  }

  /** Without our Back button, Android's own closes the whole page. */
  #offerBack() {
    this.telegram.showBack(this.#cameFromTheList || Boolean(document.querySelector("dialog")));
  }

  /** @param {number} id */
  showTable(id) {
    // Back leads to the list only for someone who came from there; for the rest it closes the page.
    if (this.#screen instanceof TablesScreen) this.#cameFromTheList = true;
    this.#show(new TableScreen(this, id), `?table=${id}`);
  }

  showTables() {
    this.#cameFromTheList = false;
    this.#show(new TablesScreen(this), "?table=");
  }

  /** Closes the page. @param {"go" | "plain"} look */
  chatButton(look) {
    return button(`big ${look}`, () => this.telegram.close(), word("to-chat"));
  }

  /** @param {Refusal} refusal */
  refused({ status, message }) {
    const toChat = this.chatButton("go");
    const toTables = button("big plain", () => this.showTables(), word("tables"));
    if (status === 401) this.#replaceScreen(notice(word("open-again"), toChat));
    else this.#replaceScreen(notice(message || word("broken"), toTables, toChat));
  }

  /** Most likely, a file did not load. @param {unknown} error */
  broken(error) {
    console.error(error);
    const reload = button("big go", () => location.reload(), word("reload"));
    this.#replaceScreen(notice(word("broken"), reload));
  }

  /** @param {TableScreen | TablesScreen} screen @param {string} query goes in the address, for a reload */
  #show(screen, query) {
    this.#replaceScreen(screen.node);
    this.#screen = screen;
    this.#offerBack();
    history.replaceState(null, "", query + location.hash);
    if (this.telegram.visible) screen.resume();
  }

  /** @param {HTMLElement} content */
  #replaceScreen(content) {
    this.#screen?.suspend();
    this.#screen = null;
    closeSheet();
    fill(byId("screen"), content);
  }
}

async function start() {
  if (!("HTMLDialogElement" in window)) return; // too old a browser: index.html says so
  const telegram = new Telegram();
  telegram.start();
  await loadWords();
  setLanguage(telegram.language);
  const app = new App(telegram);
  const table = new URLSearchParams(location.search).get("table") ?? telegram.startParameter;
  if (/^\d+$/.test(table)) app.showTable(Number(table));
  else app.showTables();
}

start();
