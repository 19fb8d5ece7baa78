// The page's own words. All that stands in the chats comes from the bot.

const WORDS = {
  en: {
    playground: "Playground",
    note: "The real bot, with a stand-in for Telegram. Nothing leaves this computer.",
    offline: "The playground has stopped. Start it again, and this page will catch up.",
    playAs: "Play as",
    addPerson: "Add a person",
    name: "Name",
    language: "This person’s language",
    dark: "Dark theme",
    chats: "Chats",
    group: "Group",
    messages: "Messages",
    members: { one: "{count} member", other: "{count} members" },
    dmOf: "private chat · {name}",
    about: "What can this bot do?",
    start: "Start",
    write: "Write as {name}",
    send: "Send",
    commands: "Commands",
    reply: "Reply",
    down: "To the newest message",
    edited: "edited",
    picture: "Picture",
    enlarge: "Enlarge the picture",
    joined: "{name} joined the group",
    added: "{by} added {name}",
    left: "{name} left the group",
    pinnedBy: "{name} pinned a message",
    pinned: "Pinned message",
    onlyYou: "Only you can see this",
    admin: "The bot is an admin of the group",
    changed: "The group has changed",
    unread: { one: "{count} unread message", other: "{count} unread messages" },
    hasButtons: "has buttons to press",
    rang: "Message for {name}",
    dismiss: "Dismiss",
    share: "Share the link",
    recipient: "Who gets it and taps it",
    addToGroup: "Add {name} to a group",
    newGroup: "A new group…",
    title: "The new group’s name",
    add: "Add",
    ok: "OK",
    close: "Close",
    back: "Back",
    cancel: "Cancel",
    unanswered: "The bot did not answer.",
    gone: "That message is no longer there.",
    noCommands: "The bot has no commands here yet.",
    failed: "That did not work. {reason}",
  },
  ru: {
    playground: "Песочница",
    note: "Бот настоящий, а Telegram — понарошку. Всё остаётся на этом компьютере.",
    offline: "Песочница остановлена. Запустите её снова, и страница обновится сама.",
    playAs: "За кого играть",
    addPerson: "Ещё человек",
    name: "Имя",
    language: "Язык этого человека",
    dark: "Тёмная тема",
    chats: "Чаты",
    group: "Группа",
    messages: "Сообщения",
    members: { one: "{count} участник", few: "{count} участника", many: "{count} участников" },
    dmOf: "личный чат · {name}",
    about: "Что умеет этот бот?",
    start: "Запустить",
    write: "Пишет {name}",
    send: "Отправить",
    commands: "Команды",
    reply: "Ответить",
    down: "К последнему сообщению",
    edited: "изменено",
    picture: "Картинка",
    enlarge: "Увеличить картинку",
    joined: "{name} теперь в группе",
    added: "{by} добавляет {name}",
    left: "{name} больше не в группе",
    pinnedBy: "{name} закрепляет сообщение",
    pinned: "Закреплённое сообщение",
    onlyYou: "Это видите только вы",
    admin: "Бот — администратор группы",
    changed: "В группе что-то изменилось",
    unread: {
      one: "{count} новое сообщение",
      few: "{count} новых сообщения",
      many: "{count} новых сообщений",
    },
    hasButtons: "есть кнопки",
    rang: "{name}, вам пишут",
    dismiss: "Скрыть",
    share: "Отправить ссылку",
    recipient: "Кто её получит и откроет",
    addToGroup: "Добавить {name} в группу",
    newGroup: "Новая группа…",
    title: "Название новой группы",
    add: "Добавить",
    ok: "ОК",
    close: "Закрыть",
    back: "Назад",
    cancel: "Отмена",
    unanswered: "Бот не отвечает.",
    gone: "Этого сообщения уже нет.",
    noCommands: "Здесь у бота пока нет команд.",
    failed: "Не получилось. {reason}",
  },
};

export const language = () => document.documentElement.lang;

export function t(key, values = {}) {
  let phrase = WORDS[language()][key];
  if (typeof phrase !== "string") {
    phrase = phrase[new Intl.PluralRules(language()).select(values.count)];
  }
  return phrase.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** Put the page into a language, or into English if it has no words in that one. */
export function translate(code) {
  const base = code?.slice(0, 2);
  document.documentElement.lang = Object.hasOwn(WORDS, base) ? base : "en";
  for (const node of document.querySelectorAll("[data-text]")) {
    const text = t(node.dataset.text);
    if (node.textContent !== text) node.textContent = text;
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.title = t(node.dataset.label);
    node.setAttribute("aria-label", node.title);
  }
}
