// The line to type in, with the bot's command menu above it.

import { el, fill } from "./dom.js";
import { quote } from "./message.js";
import { t } from "./words.js";

export class Composer {
  #commands = [];
  #offered = [];
  #active = -1;
  #replyTo = null;
  #drafts = new Map();
  #place;

  /** `on.say(text, replyTo)` tells whether it was sent; `on.command(text)` and `on.toast(text)`. */
  constructor(pane, on) {
    this.on = on;
    this.form = pane.querySelector(".composer");
    this.input = pane.querySelector("input");
    this.list = pane.querySelector(".commands");
    this.replying = pane.querySelector(".replying");
    this.list.id = `${pane.id}-commands`;
    this.input.setAttribute("aria-controls", this.list.id);

    const menu = pane.querySelector(".menu");
    // Neither may take the focus, or the menu would close before the click.
    for (const node of [menu, this.list]) node.onmousedown = (event) => event.preventDefault();
    menu.onclick = () => this.#toggleMenu();
    this.replying.querySelector("button").onclick = () => this.reply(null);
    this.input.oninput = () => this.#suggest();
    this.input.onblur = () => this.#offer([]);
    this.input.onkeydown = (event) => this.#press(event);
    this.form.onsubmit = (event) => {
      event.preventDefault();
      this.#send();
    };
  }

  update(person, chat) {
    const place = `${person.id} ${chat.id}`;
    if (place !== this.#place) {
      this.#drafts.set(this.#place, this.input.value);
      this.#place = place;
      this.input.value = this.#drafts.get(place) ?? "";
      this.reply(null);
    }
    this.#commands = person.menus[chat.id];
    this.input.placeholder = t("write", person);
    this.input.setAttribute("aria-label", this.input.placeholder);
  }

  reply(message) {
    this.#replyTo = message?.message_id;
    this.replying.hidden = !message;
    if (!message) return;
    fill(this.replying.querySelector(".quote"), message.message_id, () => quote(message));
    this.input.focus();
  }

  async #send() {
    const text = this.input.value.trim();
    if (!text) return;
    const replyTo = this.#clear();
    if (!(await this.on.say(text, replyTo))) this.input.value ||= text;
  }

  #choose({ command }) {
    const draft = this.input.value.startsWith("/") ? "" : this.input.value;
    this.on.command(`/${command}`, this.#clear());
    this.input.value = draft;
  }

  #clear() {
    const replyTo = this.#replyTo;
    this.input.value = "";
    this.#offer([]);
    this.reply(null);
    return replyTo;
  }

  #toggleMenu() {
    if (!this.#commands.length) this.on.toast(t("noCommands"));
    this.input.focus();
    this.#offer(this.list.hidden ? this.#commands : []);
  }

  #suggest() {
    const typed = this.input.value.toLowerCase();
    this.#offer(this.#commands.filter(({ command }) => typed && `/${command}`.startsWith(typed)));
  }

  #press(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const count = this.#offered.length;
    if (event.key === "Escape") {
      if (!count) this.reply(null);
      this.#offer([]);
    } else if (step && count) {
      event.preventDefault();
      const from = this.#active < 0 && step < 0 ? 0 : this.#active;
      this.#offer(this.#offered, (from + step + count) % count);
    } else if (event.key === "Enter" && this.#active >= 0) {
      event.preventDefault();
      this.#choose(this.#offered[this.#active]);
    }
  }

  #offer(commands, active = -1) {
    this.#offered = commands;
    this.#active = active;
    const options = commands.map((entry, index) =>
      el(
        "li",
        {
          id: `${this.list.id}-${index}`,
          role: "option",
          "aria-selected": index === active,
          onclick: () => this.#choose(entry),
        },
        el("b", {}, `/${entry.command}`),
        el("span", {}, entry.description),
      ),
    );
    this.list.replaceChildren(...options);
    this.list.hidden = !options.length;
    this.input.setAttribute("aria-expanded", options.length > 0);
    this.input.setAttribute("aria-activedescendant", options[active]?.id ?? "");
    options[active]?.scrollIntoView({ block: "nearest" });
  }
}
