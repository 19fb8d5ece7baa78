// One chat: its heading, its messages and the line to type in.

import { Composer } from "./composer.js";
import { el, fill } from "./dom.js";
import { messageView, summary } from "./message.js";

const TOAST_MS = 2500;
const TOAST_MS_A_LETTER = 40;
const NEAR_BOTTOM = 120;

export class Pane {
  #views = new Map();
  #toastTimer;
  #focusAdrift = false;
  /** After a tap the next message is shown, even if the visitor has scrolled away. */
  expectsReply = false;

  /** `handlers(pane)` gives what to do on say, command, tap and link. */
  constructor(id, handlers) {
    this.root = document.getElementById(id);
    this.root.append(document.getElementById("pane").content.cloneNode(true));
    this.on = {
      ...handlers(this),
      reply: (message) => this.composer.reply(message),
      toast: (text) => this.toast(text),
    };
    this.composer = new Composer(this.root, this.on);
    this.scroller = this.find(".scroller");
    const down = this.find(".down");
    down.onclick = () => this.scrollDown();
    this.scroller.onscroll = () => (down.hidden = this.scroller.scrollTop > -NEAR_BOTTOM);
    this.scroller.onblur = () => (this.#focusAdrift = false);
  }

  find(selector) {
    return this.root.querySelector(selector);
  }

  head(face, title, subtitle) {
    fill(this.find(".face"), title, () => [face]);
    this.find(".titles h2").textContent = title;
    this.find(".titles p").textContent = subtitle;
    this.root.setAttribute("aria-label", `${title}, ${subtitle}`);
  }

  show(chat, person, run) {
    if (chat.id !== this.chat?.id) this.#empty();
    this.chat = chat;
    this.composer.update(person, chat);
    const log = this.find(".log");
    const focused = log.contains(document.activeElement) ? document.activeElement : null;
    const focusedMessage = focused?.closest(".message");
    const following = this.expectsReply || this.scroller.scrollTop > -NEAR_BOTTOM;

    const live = new Set(chat.messages.map((message) => message.message_id));
    for (const [id, view] of this.#views) {
      if (live.has(id)) continue;
      view.node.remove();
      this.#views.delete(id);
    }
    let arrived = null;
    let above = null;
    for (const message of chat.messages) {
      const view = this.#views.get(message.message_id) ?? messageView(message, run, this.on);
      view.update(message, person.id);
      if (!view.node.isConnected) {
        this.#views.set(message.message_id, view);
        arrived = log.insertBefore(view.node, above ? above.nextSibling : log.firstChild);
      }
      above = view.node;
    }
    this.#drawPin(chat.messages.findLast((message) => message.pinned));

    if (arrived && following) this.scrollDown();
    if (focused && !focused.isConnected) this.#refocus(focused, focusedMessage);
    if (arrived && this.#focusAdrift) this.focus();
  }

  /** Put the focus on the newest message, one Tab away from its buttons. */
  focus() {
    const newest = [...this.root.querySelectorAll(".message")].at(-1);
    (newest ?? this.scroller).focus({ preventScroll: true });
  }

  scrollDown() {
    this.scroller.scrollTop = 0;
    this.expectsReply = false;
  }

  toast(text) {
    const toasts = this.find(".toasts");
    toasts.replaceChildren(el("p.toast", {}, text));
    clearTimeout(this.#toastTimer);
    const duration = TOAST_MS + TOAST_MS_A_LETTER * text.length;
    this.#toastTimer = setTimeout(() => toasts.replaceChildren(), duration);
  }

  #drawPin(message) {
    const bar = this.find(".pinned");
    bar.hidden = !message;
    if (!message) return;
    bar.querySelector("span").textContent = summary(message);
    bar.onclick = () => this.#views.get(message.message_id).node.scrollIntoView();
  }

  #empty() {
    this.#views.clear();
    // A new log, so that a screen reader does not take the whole history for news.
    this.find(".log").replaceWith(el("div.log", { role: "log" }));
    this.find(".toasts").replaceChildren();
    this.scrollDown();
  }

  /** Never onto a different button, where a second Enter would make a move nobody meant. */
  #refocus(lost, message) {
    if (message.isConnected) {
      const keys = [...message.querySelectorAll(".key")];
      const same = keys.find((key) => key.textContent === lost.textContent);
      (same ?? message).focus({ preventScroll: true });
    } else {
      this.scroller.focus({ preventScroll: true });
      this.#focusAdrift = true;
    }
  }
}
