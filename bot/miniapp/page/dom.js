// Building elements. Strings become text nodes, so a name is never read as HTML.

const SVG = "http://www.w3.org/2000/svg";
const ICONS = {
  tables: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  moves: "M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01",
  pause: "M8 5v14M16 5v14",
  resume: "M7 4.5v15l12-7.5z",
  hint: "M9.5 21h5M9 17.5c0-3-3.5-4-3.5-8.2a6.5 6.5 0 0 1 13 0c0 4.2-3.5 5.2-3.5 8.2z",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  react: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M8 14q4 4.5 8 0M9 9.5h.01M15 9.5h.01",
  rules: "M8.5 8.5a3.5 3.5 0 1 1 5.3 3c-1.2.8-1.8 1.4-1.8 3M12 19h.01",
  close: "M6 6l12 12M18 6 6 18",
  next: "M9 5l7 7-7 7",
};
const TOAST_MS = 4000;
const SPOKEN_LINES = 20;

/** @typedef {Node | string | null | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {Child[]} children
 */
export function el(tag, classes = "", ...children) {
  const node = document.createElement(tag);
  node.className = classes;
  fill(node, ...children);
  return node;
}

/** @param {Element} node @param {Child[]} children */
export function fill(node, ...children) {
  node.replaceChildren(...children.filter((child) => child !== null && child !== false));
}

/** Spares the browser a new layout, and keeps the focus, if nothing would change. @type {typeof fill} */
export function refill(node, ...children) {
  const wanted = /** @type {Element} */ (node.cloneNode());
  fill(wanted, ...children);
  if (!wanted.isEqualNode(node)) fill(node, ...wanted.childNodes);
}

/** Returns the node, and removes it from the page later. @param {HTMLElement} node @param {number} milliseconds */
export function temporary(node, milliseconds) {
  setTimeout(() => node.remove(), milliseconds);
  return node;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} path of one of the page's own files */
export const address = (path) => new URL(path, import.meta.url).href;

/** @param {string} art */
export const artAddress = (art) => address(`art/${art}.webp`);

/** @param {string} art @param {string} alt */
export function picture(art, alt = "", classes = "sign") {
  return Object.assign(el("img", classes), { src: artAddress(art), alt, draggable: false });
}

/** @param {string} art @param {string} alt @param {number | string} count */
export const counter = (art, alt, count) => el("span", "counter", picture(art, alt), `${count}`);

/** @param {number} points */
export const signed = (points) => `${points}`.replace("-", "−");

/** @param {keyof ICONS} name */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.classList.add("icon");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", ICONS[name]);
  return svg;
}

/** @param {string} classes @param {() => unknown} onclick @param {Child[]} children */
export function button(classes, onclick, ...children) {
  return Object.assign(el("button", classes, ...children), { onclick });
}

/** @param {keyof ICONS} name @param {string} label @param {() => unknown} onclick */
export function iconButton(name, label, onclick) {
  const node = button("tool", onclick, icon(name));
  node.dataset.tool = name;
  node.title = label;
  node.setAttribute("aria-label", label);
  return node;
}

/** @param {string} text */
export const toast = (text) => fill(byId("toast"), temporary(el("span", "", text), TOAST_MS));

/** Tells a screen reader. @param {string} text */
export function speak(text) {
  const log = byId("spoken");
  log.append(el("p", "", text));
  if (log.childElementCount > SPOKEN_LINES) log.firstElementChild?.remove();
}
