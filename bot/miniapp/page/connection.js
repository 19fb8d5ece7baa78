// Follows one table while the page is visible, and tells the bot that somebody is looking.

/** @import { Api } from "./api.js" */
/** @import { Reaction, View } from "./types.js" */

import { Refusal } from "./api.js";

// After a few missed heartbeats, the bot sends the hand to the chat (bot/miniapp/presence.py).
const HEARTBEAT_ON_TURN_MS = 2000;
const HEARTBEAT_MS = 15_000;
const RETRY_MS = [300, 1000, 2000, 4000, 8000];
const UNATTENDED_MS = 15_000;
const OFFLINE_RETRY_MS = 700; // a request that reaches nobody costs the bot nothing
const SEND_ATTEMPTS = 6;

/**
 * @typedef {object} Listener
 * @property {(view: View) => void} view
 * @property {(reaction: Reaction) => void} reaction
 * @property {(trouble: Refusal | null) => void} trouble null once the connection is back
 * @property {(refusal: Refusal) => void} refused when trying again would not help
 */

export class Connection {
  #page = Math.random().toString(36).slice(2, 12);
  /** @type {AbortController | null} */
  #stream = null;
  #failures = 0;
  #retryTimer = 0;
  #heartbeatTimer = 0;
  #awaited = false;
  /** When this person's turn came, if they have not touched the page since. */
  #unattendedSince = Infinity;
  /** @type {string | null} */
  #shownTurn = null;

  /** @param {Api} api @param {number} table @param {Listener} on */
  constructor(api, table, on) {
    this.api = api;
    this.path = `tables/${table}`;
    this.on = on;
  }

  async open() {
    this.close();
    const stream = new AbortController();
    this.#stream = stream;
    /** @type {AsyncGenerator<{view?: View, reaction?: Reaction}>} */
    const events = this.api.events(`${this.path}/events?page=${this.#page}`, stream);
    let trouble = null;
    let first = true;
    try {
      for await (const { view, reaction } of events) {
        if (reaction) this.on.reaction(reaction);
        if (!view) continue;
        const turnBegan = view.awaited && !this.#awaited;
        this.#awaited = view.awaited;
        if (turnBegan) this.#unattendedSince = Math.min(this.#unattendedSince, Date.now());
        this.#failures = 0;
        this.on.trouble(null);
        this.on.view(view);
        if (view.watching) continue; // a watcher needs no heartbeat, having no hand in the chat
        if (first || turnBegan) this.#heartbeatIn(first ? 0 : HEARTBEAT_ON_TURN_MS / 2);
        first = false;
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      trouble = error;
    }
    if (this.#stream === stream) this.#lost(trouble);
  }

  close() {
    this.#stream?.abort();
    this.#stream = null;
    clearTimeout(this.#retryTimer);
    clearTimeout(this.#heartbeatTimer);
  }

  /** A window behind others still counts as visible, so only a touch or a key shows that somebody is here. */
  attended() {
    this.#unattendedSince = Infinity;
  }

  /** The person can now see that it is their turn, so their clock may start. @param {string} turn */
  shown(turn) {
    if (turn === this.#shownTurn) return;
    this.#shownTurn = turn;
    if (this.#stream) this.#heartbeatIn(0);
  }

  /**
   * Tries again if no answer comes. That is safe, since an action names its turn.
   * @template Answer
   * @param {string} action
   * @param {object} body
   * @returns {Promise<Answer>}
   */
  async send(action, body) {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.api.ask(`${this.path}/${action}`, body);
      } catch (error) {
        const unanswered = error instanceof Refusal && error.temporary && error.status !== 429;
        if (!unanswered || attempt === SEND_ATTEMPTS) throw error;
        this.#reconnectAfter(error);
        await new Promise((resolve) => setTimeout(resolve, retryDelay(attempt - 1)));
      }
    }
  }

  /** A stream can die with no error, so a failed request makes it reconnect. @param {Refusal} error */
  #reconnectAfter(error) {
    if (this.#stream && error.status !== 429) this.#lost(error);
  }

  /** @param {Refusal | null} trouble null if the server ended the stream, as it does now and then */
  #lost(trouble) {
    this.close();
    if (trouble && !trouble.temporary) return this.on.refused(trouble);
    if (trouble) this.on.trouble(trouble);
    const delay = retryDelay(this.#failures++);
    const longest = trouble?.status === 0 ? OFFLINE_RETRY_MS : delay;
    this.#retryTimer = setTimeout(() => this.open(), Math.min(delay, longest));
  }

  /** @param {number} delay */
  #heartbeatIn(delay) {
    clearTimeout(this.#heartbeatTimer);
    this.#heartbeatTimer = setTimeout(() => {
      this.#heartbeatIn(this.#awaited ? HEARTBEAT_ON_TURN_MS : HEARTBEAT_MS);
      if (Date.now() - this.#unattendedSince > UNATTENDED_MS) return; // let the chat notify them
      const stream = this.#stream;
      this.api
        .ask(`${this.path}/seen`, { page: this.#page, turn: this.#shownTurn })
        .catch((error) => {
          if (stream === this.#stream) this.#reconnectAfter(error);
        });
    }, delay);
  }
}

/** Spread out, so that after a restart the pages don't all come back at once. @param {number} failures */
function retryDelay(failures) {
  return RETRY_MS[Math.min(failures, RETRY_MS.length - 1)] * (0.5 + Math.random());
}
