// What belongs to this browser tab and outlives a reload: who is chosen, and what has been read.

export class Visit {
  constructor(run) {
    const kept = JSON.parse(sessionStorage.getItem("visit"));
    const fresh = { run, tab: "group", newcomer: true, dismissed: 0, read: {}, invitations: {} };
    Object.assign(this, kept?.run === run ? kept : fresh);
  }

  save() {
    sessionStorage.setItem("visit", JSON.stringify(this));
  }

  markRead(chat) {
    this.read[chat.id] = Math.max(this.read[chat.id] ?? 0, ...chat.messages.map((message) => message.message_id));
  }

  /** The visitor wrote everything that the bot did not. */
  unread(chat) {
    const read = this.read[chat.id] ?? 0;
    return chat.messages.filter((message) => message.from.is_bot && message.message_id > read);
  }
}
