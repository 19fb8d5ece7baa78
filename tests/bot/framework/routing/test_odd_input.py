"""Every verb of a button or a link, garbled or in the wrong place."""

from bot.framework.routing.catalogue import catalogue
from tests.support.evening import NO_LIMITS, table_message
from tests.support.scenes import DAY, Scene, hand

ACTIONS = catalogue().buttons
BUTTONS = [verb for verb, action in ACTIONS.items() if not action.at_table]
TABLE_BUTTONS = [verb for verb, action in ACTIONS.items() if action.at_table]
LINKS = [verb for verb, action in ACTIONS.items() if action.link]
GAME, LOBBY, SOLO = 1, 2, 3
LARGEST = "9" * 18
NO_TABLES = ("-1", LARGEST, LARGEST + "9")
# What follows the table's id in a button that the bot itself would draw.
ARGUMENTS = {
    "m": ":1:x",
    "c": ":1:",
    "hint": ":1",
    "game": ":twelve-days",
    "addbot": ":easy",
    "option": ":clock:60",
    "options": ":1",
    "undo": ":0",
    "tongue": ":ru",
    "left": ":0",
    "kicked": ":1",
    "pause": ":1",
    "past": ":0",
}
LOBBY_VERBS = ("join", "game", "addbot", "unbot", "youngest", "option", "tongue", "begin", "again")


def buttons(table, verbs=TABLE_BUTTONS, but=()):
    return [f"{verb}:{table}{ARGUMENTS.get(verb, '')}" for verb in verbs if verb not in but]


def needs_arguments(verb):
    return any(argument.required for argument in ACTIONS[verb].arguments)


class ThreeTables(Scene):
    """A game and a lobby, each with a bystander in its group, and a stranger's solo game."""

    def __init__(self, database):
        super().__init__(database, turn_seconds=DAY, **NO_LIMITS)

    async def __aenter__(self):
        await super().__aenter__()
        self.playing, (self.mover, _, self.watcher) = await self.pearls(bystanders=1)
        self.gathering, (self.host, self.idler) = await self.lobby("pearls", 1, bystanders=1)
        await self.say(self.host, self.gathering, "/addbot")
        self.stranger = self.telegram.add_user("Stranger")
        await self.say(self.stranger, self.stranger.dm, "/start")
        await self.tap(self.stranger, self.stranger.dm.last, "play:pearls:easy:1")
        return self

    async def stored(self):
        names = ("tables", "people", "chats", "subscriptions")
        return [await self.rows(f"SELECT * FROM {name} ORDER BY 1") for name in names]

    async def toasts(self, person, message, data):
        """The answers to taps that must each get a toast, and change or send nothing."""
        before, since = await self.stored(), len(self.calls)
        data = [await self.data(one) for one in data]
        taps = [person.tap(message, one) for one in data]
        await self.settle()
        assert [tap.data for tap in taps if not tap.text or tap.alert or tap.url] == []
        calls = {call.method for call in self.calls[since:]}
        assert calls <= {"answerCallbackQuery", "getChatAdministrators", "getChatMember"}
        assert await self.stored() == before
        return {tap.text for tap in taps}

    def all_of(self, *keys):
        return {self.en(key) for key in keys}


async def test_garbled_buttons_are_refused(database):
    garbled = [
        *(f"{verb}:a:b:c:d" for verb in BUTTONS),
        *(f"{verb}:{GAME}" for verb in BUTTONS),
        *TABLE_BUTTONS,
        *(f"{verb}:{GAME}:1:1:1:1:1" for verb in TABLE_BUTTONS),
        *(data for table in NO_TABLES for data in buttons(table)),
        *(f"{verb}:{GAME}" for verb in TABLE_BUTTONS if needs_arguments(verb)),
        *("set", "set:clock", "set:pictures:-1", "hush", "hush:x", "history:page:-1"),
        *("solo", "solo:pearls:0", f"solo:pearls:{LARGEST}", "play:pearls:easy:-1", "lesson"),
    ]
    async with ThreeTables(database) as scene:
        answers = await scene.toasts(scene.mover, hand(scene.mover), garbled)
        assert answers == scene.all_of("unknown-button", "refused-over")


async def test_other_peoples_tables_are_out_of_reach(database):
    async with ThreeTables(database) as scene:
        stranger, mover = scene.stranger, scene.mover
        for_members = ("join", "decline", "next")
        data = [*buttons(GAME, but=for_members), *buttons(LOBBY, but=for_members)]
        assert await scene.toasts(stranger, hand(stranger), data) == scene.all_of(
            "refused-not-seated", "watch-members-only", "not-in-the-group", "unknown-button"
        )
        assert await scene.toasts(mover, hand(mover), buttons(SOLO)) == scene.all_of(
            "refused-not-seated"
        )
        data = [*buttons(LOBBY), *buttons(SOLO)]
        assert await scene.toasts(mover, table_message(scene.playing), data) == scene.all_of(
            "unknown-button"
        )
        data = [f"{verb}:{table}" for verb in ("join", "next") for table in (GAME, LOBBY)]
        assert await scene.toasts(stranger, hand(stranger), data) == scene.all_of(
            "refused-begun", "not-in-the-group"
        )


async def test_a_bystander_can_only_join_watch_or_ask_for_the_table(database):
    open_to_all = ("join", "guest", "next", "table", "more", "watch", "beside", "overflow")
    async with ThreeTables(database) as scene:
        data = buttons(GAME, but=open_to_all)
        await scene.toasts(scene.watcher, table_message(scene.playing), data)
        data = [*buttons(LOBBY, but=open_to_all), f"game:{LOBBY}:", f"more:{LOBBY}"]
        await scene.toasts(scene.idler, table_message(scene.gathering), data)


async def test_buttons_in_the_wrong_kind_of_chat_or_game_are_refused(database):
    async with ThreeTables(database) as scene:
        stranger, host = scene.stranger, scene.host
        data = [
            *buttons(SOLO, (*LOBBY_VERBS, "pause", "past", "record", "kick")),
            f"game:{SOLO}:",
        ]
        await scene.toasts(stranger, hand(stranger), data)
        data = ["set:clock:60", "set:language:ru", "language:xx", f"tongue:{LOBBY}:ru"]
        await scene.toasts(host, host.dm.last, data)
        data = [
            *buttons(LOBBY, ("m", "c", "hint", "peek", "hand", "pause", "past", "record", "again")),
            *("solo:pearls", "play:pearls:easy:1", "lesson:pearls", "language:xx", "set:clock:7"),
        ]
        await scene.toasts(host, table_message(scene.gathering), data)


async def test_odd_links_get_a_short_refusal(database):
    async with ThreeTables(database) as scene:
        watcher, before = scene.watcher, await scene.stored()
        refusals = scene.all_of(
            *("unknown-button", "unknown-game", "refused-over"),
            *("refused-not-seated", "refused-begun", "refused-invitation-gone"),
            "owner-link-gone",
        )
        for verb in sorted(LINKS):
            for argument in (GAME, SOLO, LARGEST, "-1"):
                takes_any = not (ACTIONS[verb].arguments or ACTIONS[verb].at_table)
                if argument == "-1" and (takes_any or verb in ("history", "forget", "today")):
                    continue  # these take any word, and show only what is the sender's own
                if (verb, argument) == ("next", GAME):
                    continue  # a member of the group may ask to be in its next game
                if argument == GAME and (verb == "watch" or ACTIONS[verb].watchers_get):
                    continue  # and may watch
                payload = (await scene.data(f"{verb}:{argument}")).replace(":", "_")
                await scene.say(watcher, watcher.dm, f"/start {payload}")
                assert watcher.dm.last.text in refusals, (verb, argument)
        for payload in ("_", "join", "join_", f"ended_{GAME}", f"peek_{GAME}", "x" * 64):
            await scene.say(watcher, watcher.dm, f"/start {payload}")
            assert scene.en("home-hello") in watcher.dm.last.text, payload
        assert await scene.stored() == before


async def test_the_furthest_page_of_a_history_is_empty(database):
    async with Scene(database) as scene:
        _, (anna,) = await scene.family(1)
        await scene.tap(anna, anna.dm.last, f"history:page:{LARGEST}")
        assert anna.dm.last.text == scene.en("history-none")
