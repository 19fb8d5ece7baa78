// What leads the eye: the list of people, unread marks, and the notice of a DM that just rang.

import { avatar, el, fill, icon } from "./dom.js";
import { rowsOf, summary } from "./message.js";
import { language, t } from "./words.js";

/** Draw a chat's badge, and give the words for it. A chat that is open needs none for its buttons. */
export function drawBadge(badge, chat, visit, isOpen) {
  const unread = visit.unread(chat);
  const count = unread.length;
  const buttons = rowsOf(chat.messages.at(-1) ?? {}).flat();
  const hasButtons = !isOpen && buttons.some((button) => button.callback_data);
  badge.classList.toggle("loud", unread.some((message) => !message.silent));
  fill(badge, [count, hasButtons], () => [count ? String(count) : hasButtons && icon("keys")]);
  badge.title = count ? t("unread", { count }) : hasButtons ? t("hasButtons") : "";
  return badge.title;
}

export function label(node, ...parts) {
  node.setAttribute("aria-label", parts.filter(Boolean).join(", "));
}

export function drawPeople(people, chosen, visit, choose) {
  const list = document.getElementById("people");
  people.forEach((person, index) => {
    const node = list.children[index] ?? list.appendChild(personButton(person, choose));
    const isChosen = person === chosen;
    if (isChosen && node.tabIndex) node.scrollIntoView({ block: "nearest", inline: "nearest" });
    node.setAttribute("aria-checked", isChosen);
    node.tabIndex = isChosen ? 0 : -1;
    label(node, person.name, drawBadge(node.querySelector(".badge"), person.dm, visit, isChosen));
  });
}

function personButton({ id, name }, choose) {
  return el(
    "button.person",
    { type: "button", role: "radio", tabindex: -1, "data-id": id, onclick: () => choose(id) },
    avatar(id, name),
    el("bdi.name", {}, name),
    el("span.badge"),
  );
}

/** Like a phone's notification: the newest unread DM that made a sound, under `heading`. */
export function drawNotice(people, visit, heading, { open, dismiss }) {
  const notice = document.getElementById("notice");
  const announcer = document.getElementById("announcer");
  const rung = people
    .flatMap((person) => visit.unread(person.dm).map((message) => ({ person, message })))
    .filter(({ message }) => !message.silent && message.message_id > visit.dismissed)
    .sort((a, b) => a.message.message_id - b.message.message_id)
    .at(-1);
  notice.hidden = !rung;
  if (!rung) return;
  const { person, message } = rung;
  if (heading.nextElementSibling !== notice) heading.after(notice);
  const button = notice.querySelector(".open");
  fill(announcer, message.message_id, () => [t("rang", person)]);
  fill(button, [message.message_id, message.edits, language()], () => [
    avatar(person.id, person.name),
    el("span.titles", {}, el("b", {}, t("rang", person)), el("span", {}, summary(message))),
    el("span.go.round", {}, icon("next")),
  ]);
  button.onclick = () => open(person.id);
  notice.querySelector(".dismiss").onclick = () => dismiss(message.message_id);
}
