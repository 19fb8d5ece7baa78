// A message's text with its entities, as elements.

import { el } from "./dom.js";
import { language } from "./words.js";

const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
  text_mention: "span.link",
};
// Telegram finds commands and addresses in plain text by itself.
const FOUND = /((?<![\p{L}\d_/<>])\/\w{1,64}(?:@\w+)?(?![\p{L}\d_/<>])|https?:\/\/[^\s<>]*[^\s<>.,;:!?)»"'])/u;

/** `on.command(text)` and `on.link(url)` are told of clicks. Offsets are UTF-16, as in JavaScript. */
export function richText(text, entities, on) {
  const waiting = [...entities];

  function span(from, to, literal) {
    const nodes = [];
    const plain = (end) => nodes.push(...plainText(text.slice(from, end), literal, on));
    while (waiting.length && waiting[0].offset < to) {
      const entity = waiting.shift();
      const start = Math.max(entity.offset, from);
      const end = Math.max(start, Math.min(entity.offset + entity.length, to));
      plain(start);
      const inner = literal || ["code", "pre", "text_link"].includes(entity.type);
      nodes.push(wrap(entity, span(start, end, inner), on));
      // A block ends its own line.
      from = end + (/^(pre|.*blockquote)$/.test(entity.type) && text[end] === "\n" ? 1 : 0);
    }
    plain(to);
    return nodes;
  }

  return span(0, text.length, false);
}

/** A link that `on.link` may take over; if it does not, a web address opens in a new tab. */
export function link(selector, url, on, ...children) {
  const href = /^https?:\/\//.test(url) ? url : "#";
  const onclick = (event) => {
    if (on.link(url) || href === "#") event.preventDefault();
  };
  return el(selector, { href, target: "_blank", rel: "noopener noreferrer", onclick }, ...children);
}

function wrap(entity, children, on) {
  if (entity.type === "text_link") return link("a", entity.url, on, ...children);
  if (entity.date_time_format === "r") return tick(el("time", { "data-unix": entity.unix_time, "aria-live": "off" }));
  if (entity.type === "expandable_blockquote") {
    const fold = (event) => event.currentTarget.classList.toggle("unfolded");
    const onkeydown = (event) => event.key === "Enter" && fold(event);
    return el("blockquote.folding", { tabindex: 0, onclick: fold, onkeydown }, el("span", {}, ...children));
  }
  if (entity.type !== "spoiler") return el(TAGS[entity.type] ?? "span", {}, ...children);
  const show = (event) => event.currentTarget.classList.add("shown");
  return el("span.spoiler", { tabindex: 0, onclick: show, onkeydown: show }, ...children);
}

const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

function tick(time) {
  const left = time.dataset.unix - Date.now() / 1000;
  const [unit, seconds] = UNITS.find(([, size]) => Math.abs(left) >= 1.5 * size) ?? UNITS.at(-1);
  const words = new Intl.RelativeTimeFormat(language()).format(Math.round(left / seconds), unit);
  if (time.textContent !== words) time.textContent = words;
  return time;
}

setInterval(() => document.querySelectorAll("time[data-unix]").forEach(tick), 1000);

function plainText(text, literal, on) {
  if (literal) return [text];
  return text.split(FOUND).map((piece, index) => {
    if (index % 2 === 0) return piece;
    if (!piece.startsWith("/")) return link("a", piece, on, piece);
    return el("button.link", { type: "button", onclick: () => on.command(piece) }, piece);
  });
}
