// Alerts and questions, in the browser's own modal dialog.

import { el } from "./dom.js";
import { language, t } from "./words.js";

const MAX_NAME = 64;

/** Resolves to the form's fields, or to null if it is cancelled. */
function open({ title, content, confirm, cancel, attributes = {} }) {
  const form = el(
    "form",
    {},
    el("h2", {}, title),
    ...content,
    el(
      "div.choices",
      {},
      cancel && el("button", { type: "button", onclick: () => dialog.close() }, t("cancel")),
      el("button", {}, confirm),
    ),
  );
  const dialog = el("dialog", { "aria-label": title, ...attributes }, form);
  form.onsubmit = (event) => {
    event.preventDefault();
    dialog.close("confirmed");
  };
  document.body.appendChild(dialog).showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue ? Object.fromEntries(new FormData(form)) : null);
    };
  });
}

const nameInput = (name) =>
  el("input", { name, required: "", pattern: ".*\\S.*", maxlength: MAX_NAME, autocomplete: "off" });

export function showAlert(title, text) {
  const attributes = { role: "alertdialog", "aria-describedby": "alert-text" };
  return open({ title, content: [el("p", { id: "alert-text" }, text)], confirm: t("ok"), attributes });
}

export function showPicture(src) {
  return open({ title: t("picture"), content: [el("img", { src, alt: t("picture") })], confirm: t("close") });
}

export function askPerson() {
  const options = [...document.getElementById("language").options].map((option) =>
    el("option", { value: option.value }, option.getAttribute("aria-label")),
  );
  const languages = el("select", { name: "language" }, ...options);
  languages.value = language();
  const content = [el("label", {}, t("name"), nameInput("name")), el("label", {}, t("language"), languages)];
  return open({ title: t("addPerson"), content, confirm: t("add"), cancel: true });
}

/** Resolves to `{group}` for one that exists, or to `{title}` for a new one. */
export function askGroup(bot, groups, roomForMore) {
  const input = nameInput("title");
  const naming = el("label", {}, t("title"), input);
  const choice = el(
    "select",
    { name: "group" },
    ...groups.map((group) => el("option", { value: group.id }, group.title)),
    roomForMore && el("option", { value: "" }, t("newGroup")),
  );
  choice.onchange = () => (naming.hidden = input.disabled = choice.value !== "");
  choice.onchange();
  const content = [el("label", {}, t("group"), choice), naming];
  return open({ title: t("addToGroup", bot), content, confirm: t("add"), cancel: true });
}

export function askRecipient(people, text) {
  const choice = el("select", { name: "person" }, ...people.map(({ id, name }) => el("option", { value: id }, name)));
  const content = [el("p", {}, text), el("label", {}, t("recipient"), choice)];
  return open({ title: t("share"), content, confirm: t("send"), cancel: true });
}
