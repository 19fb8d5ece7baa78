// What slides over the table: the rules, the result, the reactions, and a question.

/** @import { Child } from "./dom.js" */
/** @import { Player, Result } from "./types.js" */

import { button, el, iconButton, picture } from "./dom.js";
import { face } from "./seats.js";
import { word } from "./words.js";

const CONFETTI = 28;

/** Whether there was one to close. */
export function closeSheet() {
  const open = document.querySelector("dialog");
  open?.close();
  if (open) remove(open);
  return Boolean(open);
}

/** @param {HTMLDialogElement} sheet */
function remove(sheet) {
  sheet.remove();
  document.dispatchEvent(new Event("sheet"));
}

/** @param {string} kind @param {string} title @param {Child[]} children */
export function openSheet(kind, title, ...children) {
  closeSheet();
  const heading = el(
    "header",
    "",
    el("h2", "", title),
    iconButton("close", word("close"), closeSheet),
  );
  const sheet = el("dialog", `sheet ${kind}`, el("div", "paper", heading, ...children));
  sheet.setAttribute("aria-label", title);
  sheet.onclose = () => remove(sheet);
  sheet.onclick = ({ target }) => {
    if (target === sheet) closeSheet();
  };
  document.body.append(sheet);
  sheet.showModal();
  document.dispatchEvent(new Event("sheet"));
  return sheet;
}

/** @param {string} game */
export function showRules(game) {
  const rules = el("p", "note scrolls", word(`${game}-rules`));
  rules.tabIndex = 0;
  openSheet("rules", word("rules"), rules);
}

/** @param {(sign: string) => void} react */
export function showReactions(react) {
  const signs = word("reactions").split(" ");
  const choices = signs.map((sign) => button("", () => closeSheet() && react(sign), sign));
  openSheet("reactions", word("react"), el("div", "signs", ...choices));
}

/** @param {string} title @param {{text: string, yes: string}} question @param {() => void} agreed */
export function showQuestion(title, { text, yes }, agreed) {
  const buttons = [
    button("big plain", closeSheet, word("cancel")),
    button("big go", () => closeSheet() && agreed(), yes),
  ];
  openSheet("question", title, el("p", "note", text), el("div", "buttons", ...buttons));
}

/** @param {Result} result @param {Player[]} players @param {string} news @param {Child[]} buttons */
export function showResult(result, players, news, buttons) {
  const rows = result.rows.map(({ seat, place, score, detail }) =>
    el(
      "li",
      place === 1 ? "first" : "",
      el("b", "place", `${place}`),
      face(players[seat], seat),
      el(
        "span",
        "words",
        el("bdi", "name", players[seat].name),
        detail ? el("small", "", detail) : null,
      ),
      el("b", "score", score),
    ),
  );
  const notes = result.notes.map((note) => el("p", "note", note));
  const standings = el("div", "scrolls", el("ol", "standings", ...rows), ...notes);
  const below = [news ? el("p", "help advice", news) : null, el("div", "buttons", ...buttons)];
  const sheet = openSheet("result", result.headline, standings, ...below);
  if (rows.length) sheet.querySelector("header")?.prepend(picture("cup", "", "cup"));
  if (result.won && !news) sheet.append(confetti());
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, at) => {
    const piece = el("i", `seat-${at % 8}`);
    piece.style.left = `${(100 * at) / CONFETTI}%`;
    piece.style.animationDelay = `${Math.random() * 1.2}s`;
    return piece;
  });
  return el("div", "confetti", ...pieces);
}
