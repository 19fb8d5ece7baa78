"""A database as a version of the bot left it, with the chats as they stood at that moment.

    python -m tests.releases.snapshot NAME

writes a new one beside the others. Those already there are never rewritten: every later version
must open each of them.
"""

import contextlib
import json
import sqlite3
import sys
import tempfile
from pathlib import Path

from playground.files import Upload
from playground.keyboards import Button
from tests.support import virtual_time
from tests.support.coaching import solo_game
from tests.support.company import follow, link_of, says
from tests.support.databases import SqliteFile
from tests.support.evening import Evening, move_buttons, table_message, table_of, turn_message
from tests.support.owners import new_owner
from tests.support.simulation.sketches import Sketch
from tests.support.tournaments import sign_up

FOLDER = Path(__file__).parent


async def busy_evening(evening):
    """Leaves every kind of data that the bot writes."""
    club, people = await evening.game("pearls", 2, title="Club")
    anna, boris = people
    club.forbid_photos()
    await evening.play_out(club)
    await evening.say(boris, club, "/notify")
    await evening.press(anna, club, "button-rematch")
    await evening.press(boris, boris.dm, "button-join")
    await evening.press(anna, club, "button-begin")
    await evening.move(people, 5)
    chooser = turn_message(evening.mover(people))
    await evening.tap(evening.mover(people), chooser, move_buttons(chooser)[-1])
    await evening.say(boris, club, "/pause")

    family, people = await evening.lobby("twelve-days", 3, "ru", title="Семья", supergroup=True)
    await evening.say(people[0], family, "/addbot easy")
    await evening.press(people[0], family, "button-begin")
    await evening.move(people, 3)
    await evening.say(people[2], family, "/leave")
    await evening.press(people[2], family, "button-really-leave")

    ended, people = await evening.game("pearls", 3, title="Cut short")
    await evening.move(people, 2)
    await evening.insist(people[0], ended, "/endgame")

    waiting, (host, _) = await evening.family(2, title="Waiting", forum=True)
    topic = waiting.add_topic("Games")
    await evening.say(host, waiting, "/newgame pearls", thread=topic)
    stranger = evening.telegram.add_user("Jan")
    stranger.join(waiting)
    lobby = table_message(waiting, topic)
    await evening.tap(stranger, lobby, lobby.button("Join"))

    for name, last_button in (("Solo", "button-play-easy"), ("Pupil", "button-lesson")):
        person = evening.telegram.add_user(name)
        await evening.say(person, person.dm, "/newgame pearls")
        await evening.press(person, person.dm, last_button)
        await evening.move([person], 2)

    # A game with a player who has since been forgotten, and menus that stay in their chats.
    friends, (stays, goes) = await evening.game("pearls", 2, title="Friends")
    await evening.say(stays, friends, "/settings")
    await evening.press(stays, friends, "button-pictures", value="on")
    await evening.play_out(friends)
    await evening.say(goes, goes.dm, "/forgetme")
    await evening.press(goes, goes.dm, "button-really-forget")
    await evening.press(stays, friends, "button-go-over")
    for command in ("/start", "/help", "/history", "/settings", "/rules pearls", "/language ru"):
        await evening.say(stays, stays.dm, command)

    # A hand that was asked for, and a finished game whose player has left the group.
    await evening.say(anna, anna.dm, "/hand")
    parted, (_, leaver) = await evening.game("pearls", 2, title="Parted")
    parted.forbid_photos()
    await evening.play_out(parted)
    leaver.leave(parted)
    await evening.settle()

    await owner_and_tournament(evening)
    await other_companies(evening)
    await someone_who_practises(evening)

    # Work left undone: a chat that Telegram has put on hold, with a reply that it is owed.
    evening.telegram.flood.ban(ended.id, 600)
    await evening.say(people[0], ended, "/help")
    evening.calls.clear()


async def owner_and_tournament(evening):
    """An owner who has banned somebody, and a tournament in its first round."""
    owner, pest = await new_owner(evening), evening.telegram.add_user("Pest")
    await says(evening, owner, owner.dm, f"/owner ban {pest.id}", "/owner")
    group, _, people = await sign_up(evening, 2, "pearls 2", title="Cup")
    await evening.say(people[0], group, "/begin")
    await evening.move(people, 3)


async def other_companies(evening):
    """Friends by a link, a child on a parent's phone, and two tables with a latecomer."""
    host, friend, parent = map(evening.telegram.add_user, ("Host", "Friend", "Parent"))
    await evening.say(host, host.dm, "/invite pearls")
    await follow(evening, friend, link_of(host))
    await says(evening, parent, parent.dm, "/invite pearls", "/addguest Masha", "/begin")
    await evening.move([parent], 3)

    big, people = await evening.family(5, title="Big")
    for first, second in (people[:2], people[2:4]):
        await evening.say(first, big, "/newgame pearls")
        await evening.say(second, big, "/join")
        await evening.say(first, big, "/begin")
    await evening.tap(people[4], table_message(big), f"next:{table_of(table_message(big))}")
    await evening.say(people[0], people[0].dm, "/games")


async def someone_who_practises(evening):
    """A review, the deal of the day, an Undo, and a move that waits to be confirmed."""
    person = evening.telegram.add_user("Learner")
    await evening.say(person, person.dm, "/start")
    await solo_game(evening, person)
    await evening.press(person, person.dm, "button-go-over")
    await evening.say(person, person.dm, "/daily pearls")
    await evening.play_out(person.dm, [person])
    await evening.say(person, person.dm, "/newgame pearls")
    await evening.press(person, person.dm, "button-play-easy")
    await evening.move([person], 2)
    await evening.insist(person, person.dm, "/undo")
    await evening.say(person, person.dm, "/settings")
    await evening.tap(person, person.dm.last, "set:confirm:1")
    await evening.move([person])


def chats_to_json(telegram):
    def messages(chat):
        return [
            {
                "id": message.id,
                "thread": message.thread,
                "text": message.text,
                "buttons": [[b.text, b.data] for b in message.buttons if b.data],
            }
            for message in chat.messages
            if message.from_bot
        ]

    users = [
        {"name": u.name, "language": u.language, "started": u.started, "messages": messages(u.dm)}
        for u in telegram.users.values()
    ]
    groups = [
        {
            "title": group.title,
            "members": [member.id for member in group.members],
            "kind": {"forum": group.forum, "supergroup": group.supergroup},
            "messages": messages(group),
        }
        for group in telegram.groups
    ]
    return {"users": users, "groups": groups}


def restore_chats(telegram, name):
    """Put the people, the groups and the buttons that the bot had sent into a new fake Telegram."""
    kept = json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))
    chats = []
    for user in kept["users"]:
        person = telegram.add_user(user["name"], user["language"])
        person.started = user["started"]
        chats.append((person.dm, user["messages"]))
    for entry in kept["groups"]:
        members = [telegram.users[member] for member in entry["members"]]
        group = telegram.add_group(entry["title"], members, **entry["kind"])
        group.bot_status, group.bot_spoke_last = "member", True
        chats.append((group, entry["messages"]))

    pictured = set(
        stored_rows(name, "SELECT chat_id, message_id FROM messages WHERE picture <> ''")
    )
    # Chats number their messages themselves, so fill the gaps to give each its old id.
    sent = [(message, chat) for chat, messages in chats for message in messages]
    for kept_message, chat in sorted(sent, key=lambda pair: pair[0]["id"]):
        while (message := chat.post(telegram.bot)).id < kept_message["id"]:
            chat.delete(message)
        assert message.id == kept_message["id"]
        if thread := kept_message["thread"]:
            chat.topics.setdefault(thread, message)
        message.text, message.thread = kept_message["text"], kept_message["thread"]
        message.keyboard = tuple((Button(text, data),) for text, data in kept_message["buttons"])
        if (chat.id, message.id) in pictured:
            message.file = telegram.files.accept("photo", Upload("old.jpg", Sketch(name).draw()))


def stored_rows(name, sql):
    address = f"file:{FOLDER / name}.sqlite?immutable=1"
    with contextlib.closing(sqlite3.connect(address, uri=True)) as snapshot:
        return snapshot.execute(sql).fetchall()


async def make(name):
    with tempfile.TemporaryDirectory() as folder:
        database = SqliteFile(Path(folder) / "igroteka.db")
        async with Evening(database) as evening:
            await busy_evening(evening)
        with contextlib.closing(sqlite3.connect(database.path)) as connection:
            connection.execute("VACUUM INTO ?", (str(FOLDER / f"{name}.sqlite"),))
    text = json.dumps(chats_to_json(evening.telegram), ensure_ascii=False, indent=1)
    (FOLDER / f"{name}.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    virtual_time.run(make(sys.argv[1]))
