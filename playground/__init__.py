"""The fake Telegram: an imitation of the Bot API server, and a page to chat with it.

It has never been compared with the real Telegram. It follows the Bot API's reference and the source
of tdlib/telegram-bot-api 10.0, and the tests hold it to aiogram's models and TDLib's HTML parser.

- Telegram does not publish its exact limits. The burst and the profile writes in `limits.py` are
  our estimates. So are the time to answer a tap, and the errors for a muted bot's edit and for a
  hidden member list.
- Ephemeral messages follow the reference alone. They and pins count towards a group's limit here,
  which Telegram may not do.
- Where Telegram may be more lenient, the fake refuses: it measures text in UTF-16 units, and
  rejects an oversized keyboard or too many entities instead of cutting them.
- It reads HTML but not Markdown, has inline keyboards only, keeps no menus for single chats, and
  posts webhooks only to this machine. A method that `methods/` does not list gets a 404.
"""
