// Building elements. Strings become text nodes, so nothing that anyone writes is read as HTML.

const SVG = "http://www.w3.org/2000/svg";
const HUES = 7;

/** An element such as `el("button.key", {onclick}, "Join")`. */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else node.setAttribute(name, value);
  }
  node.append(...children.filter(Boolean));
  return node;
}

export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.classList.add("icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `/icons.svg#${name}`);
  return svg;
}

export const hue = (id) => `hue-${Math.abs(id) % HUES}`;

export function avatar(id, name) {
  const initial = name.match(/[\p{L}\p{N}\p{Extended_Pictographic}]/u)?.[0] ?? "?";
  return el(`span.avatar.${hue(id)}`, { "aria-hidden": "true" }, initial.toUpperCase());
}

export const botAvatar = () => el("img.avatar", { src: "/pearl.svg", alt: "" });

const drawn = new WeakMap();

/** Refill a node only if `key` has changed, so that focus and screen readers are left in peace. */
export function fill(node, key, children) {
  const signature = JSON.stringify(key);
  if (drawn.get(node) === signature) return;
  drawn.set(node, signature);
  node.replaceChildren(...children().filter(Boolean));
}

/** Arrow keys move between the children of a radio group or a tab list, and choose them. */
export function arrowKeys(list) {
  list.addEventListener("keydown", (event) => {
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const items = [...list.children];
    const next = items.at((items.indexOf(event.target) + step) % items.length);
    next.click();
    next.focus();
  });
}
