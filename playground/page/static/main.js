// The messenger: draws each snapshot, and turns what the visitor does into a person's actions.

import { askGroup, askPerson, askRecipient, showAlert } from "./dialogs.js";
import { arrowKeys, avatar, botAvatar, el, fill } from "./dom.js";
import { Frames } from "./frames.js";
import { drawBadge, drawNotice, drawPeople, label } from "./marks.js";
import { Pane } from "./pane.js";
import { act, follow } from "./server.js";
import { offerThemes } from "./theme.js";
import { Visit } from "./visit.js";
import { language, t, translate } from "./words.js";

const byId = (id) => document.getElementById(id);
const narrow = matchMedia("(max-width: 54rem)");
const panes = { group: new Pane("group", handlers), dm: new Pane("dm", handlers) };
const frames = new Frames();
let world; // the latest snapshot
let visit;

const me = () => world.people.find(({ id }) => id === visit.person) ?? world.people[0];
const myGroup = () => world.groups.find(({ id }) => id === visit.group) ?? world.groups[0];
const inSight = (pane) => (narrow.matches ? panes[visit.tab] : pane);

function change(choices) {
  Object.assign(visit, choices);
  draw();
}

function draw() {
  const person = me();
  const group = myGroup();
  const chats = { group: { ...group, messages: group.seenBy[person.id] ?? group.messages }, dm: person.dm };
  byId("app").hidden = false;
  translate(person.language);
  byId("language").value = language();
  byId("add-person").hidden = world.people.length >= world.most.people;
  document.title = `${world.bot.name} · ${t("playground")}`;
  document.body.classList.toggle("newcomer", visit.newcomer);

  panes.group.head(avatar(group.id, group.title), group.title, t("members", { count: group.members }));
  panes.dm.head(botAvatar(), world.bot.name, t("dmOf", person));
  for (const [name, pane] of Object.entries(panes)) {
    pane.root.hidden = inSight(pane) !== pane;
    pane.root.setAttribute("role", narrow.matches ? "tabpanel" : "region");
    pane.show(chats[name], person, world.run);
    if (!pane.root.hidden) visit.markRead(chats[name]);
    drawTab(name, name === "dm" ? world.bot.name : group.title, chats[name]);
  }
  drawGroups(group);
  byId("admin").setAttribute("aria-pressed", group.botIsAdmin);
  for (const face of world.bot.photo ? document.querySelectorAll("img.avatar") : []) {
    face.src = `/files/${world.run}/${world.bot.photo}`;
  }
  drawStart(person);
  drawMenuButton(world.bot.menuButton);
  frames.show(person.id);
  drawPeople(world.people, person, visit, (id) => change({ person: id }));
  drawNotice(world.people, visit, inSight(panes.dm).find(".heading"), {
    open(id) {
      change({ person: id, tab: "dm" });
      panes.dm.focus();
    },
    dismiss: (dismissed) => change({ dismissed }),
  });
  visit.save();
}

function drawTab(name, title, chat) {
  const tab = byId(`tab-${name}`);
  tab.querySelector(".name").textContent = title;
  tab.setAttribute("aria-selected", visit.tab === name);
  tab.tabIndex = visit.tab === name ? 0 : -1;
  label(tab, title, drawBadge(tab.querySelector(".badge"), chat, visit, visit.tab === name));
}

function drawGroups(shown) {
  const select = panes.group.find(".groups");
  const titles = world.groups.map((group) => {
    const count = visit.unread(group).length;
    return count ? `${group.title} (${count})` : group.title;
  });
  fill(select, titles, () => world.groups.map(({ id }, at) => el("option", { value: id }, titles[at])));
  select.value = shown.id;
  select.hidden = titles.length < 2;
}

/** Start stands in for the line to type in, before the first message and after a deep link. */
function drawStart(person) {
  const invited = person.id in visit.invitations;
  const starting = panes.dm.find(".starting");
  starting.hidden = person.started && !invited;
  starting.classList.toggle("invited", invited);
  starting.querySelector(".round").hidden = !person.started;
  panes.dm.composer.form.hidden = !starting.hidden;
  panes.dm.find(".about").hidden = person.dm.messages.length > 0;
  fill(panes.dm.find(".about p"), person.about, () => [person.about]);
}

function drawMenuButton({ text, web_app: app }) {
  const button = panes.dm.find(".launch");
  button.hidden = !app;
  button.textContent = text;
  button.onclick = () => launch(app.url);
}

async function launch(url, pane = panes.dm, details = {}) {
  const person = me().id;
  const answer = await attempt(pane, "launch_app", details);
  if (answer) frames.open(pane.root, person, url, answer.launchData, world.bot.name);
  draw();
}

/** Act as the chosen person in a pane's chat. Gives the answer, or null after a toast. */
async function attempt(pane, action, details) {
  const request = { person: me().id, chat: pane.chat.id, ...details };
  try {
    return await act(action, request);
  } catch (error) {
    inSight(pane).toast(t("failed", { reason: error.message }));
    return null;
  }
}

function handlers(pane) {
  const say = (text, replyTo) => {
    change({ newcomer: false });
    pane.scrollDown();
    return attempt(pane, "say", { text, reply_to: replyTo });
  };
  return {
    say,
    launch,
    // In a group, an app adds the bot's name to a command that is picked and not typed.
    command: (text, replyTo) =>
      say(pane === panes.dm || text.includes("@") ? text : `${text}@${world.bot.username}`, replyTo),
    link: (url) => openLink(url, me().id, pane),
    async tap(message, data) {
      const person = me().id;
      pane.expectsReply = true;
      change({ newcomer: false });
      const answer = await attempt(pane, "tap", { message, data });
      if (!answer) return;
      if (!answer.answered) inSight(pane).toast(t(answer.gone ? "gone" : "unanswered"));
      if (answer.url) openLink(answer.url, person);
      if (answer.text && answer.alert) showAlert(world.bot.name, answer.text);
      else if (answer.text) inSight(pane).toast(answer.text);
    },
  };
}

/** Follow a link to the bot, and tell whether it was one. */
function openLink(url, person, pane = panes.dm) {
  if (url.startsWith("https://t.me/share/url?")) {
    share(new URL(url).searchParams, person);
    return true;
  }
  const [, username, query] = url.match(/^(?:https?:\/\/)?t\.me\/(\w+)\/?(\?.*)?$/) ?? [];
  if (username?.toLowerCase() !== world.bot.username.toLowerCase()) return false;
  const parameters = new URLSearchParams(query);
  if (parameters.has("startapp")) {
    const start = new URLSearchParams({ tgWebAppStartParam: parameters.get("startapp") });
    launch(`${world.bot.mainApp}?${start}`, pane, { link: url });
    return true;
  }
  if (parameters.has("startgroup")) {
    addToGroup(url);
    return true;
  }
  if (parameters.has("start") || !me().started) visit.invitations[person] = url;
  change({ person, tab: "dm", newcomer: false });
  panes.dm.scrollDown();
  if (panes.dm.find(".starting").hidden) panes.dm.focus();
  else panes.dm.find(".start").focus();
  return true;
}

async function share(shared, sender) {
  const others = world.people.filter(({ id }) => id !== sender);
  const choice = await askRecipient(others, shared.get("text") ?? "");
  if (choice) openLink(shared.get("url") ?? "", Number(choice.person));
}

async function addToGroup(url) {
  const choice = await askGroup(world.bot, world.groups, world.groups.length < world.most.groups);
  if (!choice) return;
  const group = Number(choice.group) || (await attempt(panes.dm, "add_group", choice))?.id;
  if (group && (await attempt(panes.dm, "open_link", { url, chat: group }))) {
    change({ group, tab: "group" });
  }
}

function takeInvitation() {
  const url = visit.invitations[me().id];
  delete visit.invitations[me().id];
  draw();
  panes.dm.focus();
  return url;
}

panes.dm.find(".start").onclick = () => {
  const url = takeInvitation() ?? `t.me/${world.bot.username}`;
  attempt(panes.dm, "open_link", { url });
};
panes.dm.find(".starting .round").onclick = takeInvitation;
panes.group.find(".groups").onchange = ({ target }) => change({ group: Number(target.value) });
byId("language").onchange = ({ target }) => attempt(panes.dm, "set_language", { language: target.value });
byId("admin").onclick = () => attempt(panes.group, "set_admin", { admin: !myGroup().botIsAdmin });
byId("add-person").onclick = async () => {
  const details = await askPerson();
  const added = details && (await attempt(panes.group, "add_person", details));
  if (added) change({ person: added.id });
};
for (const tab of Object.keys(panes)) byId(`tab-${tab}`).onclick = () => change({ tab });
arrowKeys(byId("people"));
arrowKeys(byId("tabs"));
offerThemes(byId("theme"));
narrow.onchange = () => world && draw();
translate(navigator.language);

follow(
  (snapshot) => {
    if (world && world.run !== snapshot.run) return location.reload();
    world = snapshot;
    visit ??= new Visit(world.run);
    byId("offline").hidden = true;
    draw();
  },
  () => (byId("offline").hidden = false),
);
