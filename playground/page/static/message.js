// One message. An edit redraws only the parts that changed.

import { showPicture } from "./dialogs.js";
import { avatar, botAvatar, el, fill, hue, icon } from "./dom.js";
import { link, richText } from "./text.js";
import { language, t } from "./words.js";

export const wordsOf = (message) => message.text ?? message.caption ?? "";
export const rowsOf = (message) => message.reply_markup?.inline_keyboard ?? [];
export const summary = (message) =>
  wordsOf(message).replace(/\s*\n\s*/g, " · ") || message.document?.file_name || t("picture");

export const quote = (message) => [
  el("b", {}, message.from.first_name),
  el("span", {}, summary(message)),
];

/** Gives `{node, update(message, viewerId)}`. `on` hears of taps, links, commands and replies. */
export function messageView(message, run, on) {
  const spoken = wordsOf(message) || message.photo || message.document;
  return spoken ? bubbleView(message, run, on) : serviceView(message);
}

function serviceView(message) {
  const node = el("p.service");
  return { node, update: () => fill(node, language(), () => [serviceText(message)]) };
}

function serviceText({ from, new_chat_members: joined, left_chat_member: left, pinned_message: pinned }) {
  if (pinned) return t("pinnedBy", { name: from.first_name });
  if (left) return t("left", { name: left.first_name });
  if (!joined) return t("changed");
  const names = { by: from.first_name, name: joined[0].first_name };
  return t(joined[0].id === from.id ? "joined" : "added", names);
}

function bubbleView(first, run, on) {
  const { from, message_id: id } = first;
  const inGroup = first.chat.type !== "private";
  const sender = el(`p.sender.name.${hue(from.id)}`, { dir: "auto" }, from.first_name);
  const media = el("div.media");
  const text = el("span.text");
  const stamp = el("span.stamp", { "aria-hidden": "true" });
  const keyboard = el("div.keyboard");
  const replied = first.reply_to_message && el("span.quote", {}, ...quote(first.reply_to_message));
  const onlyYou = first.receiver_user && el("p.only-you");
  const bubble = el("div.bubble", {}, onlyYou, sender, media, el("div.words", {}, replied, text, stamp));
  const reply = el("button.reply.round", { type: "button", onclick: () => on.reply(first) }, icon("reply"));
  const face = from.is_bot ? botAvatar() : avatar(from.id, from.first_name);
  const node = el(
    "article.message",
    { tabindex: -1, "data-id": id },
    inGroup && face,
    el("div.parcel", {}, bubble, keyboard),
    inGroup && !from.is_bot && reply,
  );

  function update(message, viewerId) {
    const own = from.id === viewerId;
    const entities = message.entities ?? message.caption_entities ?? [];
    const time = new Date(message.date * 1000).toLocaleTimeString(language(), { timeStyle: "short" });
    node.classList.toggle("own", own);
    node.dataset.edits = message.edits;
    sender.classList.toggle("unseen", own || !inGroup);
    if (onlyYou) onlyYou.textContent = t("onlyYou");
    reply.setAttribute("aria-label", t("reply"));
    stamp.textContent = message.edits ? `${t("edited")} ${time}` : time;
    drawMedia(media, message, run);
    fill(text, [wordsOf(message), entities], () => richText(wordsOf(message), entities, on));
    fill(keyboard, rowsOf(message), () =>
      rowsOf(message).map((row) => el("div.row", {}, ...row.map((button) => key(button, id, on)))),
    );
  }

  return { node, update };
}

function drawMedia(media, { photo, document: file }, run) {
  const address = ({ file_id }) => `/files/${run}/${file_id}`;
  if (file) {
    fill(media, [file, language()], () => [download(file, address(file))]);
  } else if (photo) {
    // The same element keeps the old picture up until the new one has come.
    fill(media, language(), () => {
      const image = el("img", { alt: t("picture") });
      const onclick = () => showPicture(image.src);
      return [el("button.photo", { type: "button", title: t("enlarge"), onclick }, image)];
    });
    const image = media.querySelector("img");
    const largest = photo.at(-1);
    if (image.getAttribute("src") !== address(largest)) {
      Object.assign(image, { width: largest.width, height: largest.height, src: address(largest) });
    }
  }
}

function download(file, href) {
  const kilobytes = { style: "unit", unit: "kilobyte", maximumFractionDigits: 1 };
  const size = Math.max(0.1, file.file_size / 1000).toLocaleString(language(), kilobytes);
  return el(
    "a.document",
    { href, download: file.file_name },
    el("span.round", {}, icon("save")),
    el("span", {}, el("b", {}, file.file_name), el("small", {}, size)),
  );
}

function key(button, messageId, on) {
  const classes = `key.${button.style ?? ""}`;
  if (button.url) return link(`a.${classes}`, button.url, on, button.text, icon("out"));
  if (button.web_app) {
    const launch = { type: "button", "data-app": button.web_app.url, onclick: () => on.launch(button.web_app.url) };
    return el(`button.${classes}`, launch, button.text);
  }
  let unanswered = 0;
  const onclick = async () => {
    unanswered += 1;
    node.setAttribute("aria-busy", "true");
    await on.tap(messageId, button.callback_data);
    unanswered -= 1;
    if (!unanswered) node.removeAttribute("aria-busy");
  };
  const attributes = { type: "button", "data-callback": button.callback_data, onclick };
  const node = el(`button.${classes}`, attributes, button.text);
  return node;
}
