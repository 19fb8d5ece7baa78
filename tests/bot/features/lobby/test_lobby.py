"""From hello to the first deal."""

import pytest

from tests.support.evening import Evening, table_message, transcript, turn_message

LANGUAGES = pytest.mark.parametrize("language", ["en", "ru"])


@LANGUAGES
async def test_a_new_group_gets_to_a_game_by_buttons_alone(database, language):
    async with Evening(database) as evening:
        group, (anna, boris) = await evening.family(2, language, started=False)
        assert [m.text for m in group.messages if m.from_bot] == [evening.words(language, "hello")]

        await evening.press(anna, group, "button-new-game")
        lobby = table_message(group)
        await evening.tap(anna, lobby, lobby.button(evening.words(language, "pearls-title")))
        assert evening.words(language, "lobby-open-chat", name="Anna") in lobby.text
        for person in (anna, boris):
            await evening.press(person, group, "button-join")
            assert "✅" in person.dm.last.text
        await evening.press(anna, group, "button-begin")
        assert [player.name for player in (await evening.table()).players] == ["Anna", "Boris"]
        assert evening.mover([anna, boris])


async def test_added_by_its_link_the_bot_says_hello_once(database):
    async with Evening(database) as evening:
        anna = evening.telegram.add_user("Anna")
        group = evening.telegram.add_group("Family", [anna])
        await evening.say(anna, anna.dm, "/newgame")
        assert evening.words("en", "home-new-game") in anna.dm.last.text
        anna.open_link(anna.dm.last.button("Play in a group").url, group)
        await evening.settle()
        assert sum(message.from_bot for message in group.messages) == 1


@pytest.mark.parametrize(
    ("typed", "game"),
    [
        ("PEARLS", "pearls"),
        ("«Жемчужина»", "pearls"),
        ("12", "twelve-days"),
        ("рождество", "twelve-days"),
        ("12 Days of Christmas", "twelve-days"),
        ("twelve_days", "twelve-days"),
    ],
)
async def test_games_are_named_as_people_type_them(database, typed, game):
    async with Evening(database) as evening:
        group, (anna,) = await evening.family(1)
        await evening.say(anna, group, f"/NewGame@{evening.telegram.username}  {typed}")
        assert evening.words("en", f"{game}-title") in group.last.text.splitlines()[0]


async def test_an_unknown_game_is_refused_with_a_way_forward(database):
    async with Evening(database) as evening:
        group, (anna,) = await evening.family(1)
        await evening.say(anna, group, "/newgame chess")
        assert group.last.text == evening.words("en", "unknown-game")
        await evening.press(anna, group, "button-new-game")
        assert evening.words("en", "lobby-choose") in group.last.text


async def test_options_reach_the_game_and_become_the_next_lobby(database):
    async with Evening(database) as evening:
        group, (anna, boris) = await evening.lobby("pearls", 2)
        await evening.press(anna, group, "pearls-option-full_deck", value="off")
        await evening.press(boris, group, "pearls-option-open_scores", value="off")
        await evening.press(anna, group, "option-clock", time="5 min")
        await evening.press(boris, group, "button-youngest")
        chosen = [button.text for button in table_message(group).buttons]
        await evening.press(anna, group, "button-begin")

        [(table, record)] = await evening.games()
        assert (record.options, record.first) == ({"full_deck": True}, 1)
        assert table.options == {
            "full_deck": True,
            "open_scores": True,
            "clock": 60,
            "hints": True,
            "friendly": False,
        }
        assert len(table.state.pile) == 82  # of a full deck for two
        assert turn_message(boris)

        await evening.insist(anna, group, "/endgame")
        await evening.say(boris, group, "/newgame pearls")
        await evening.unfold_options(boris, group)
        assert [button.text for button in group.last.buttons] == chosen


async def test_begin_waits_for_enough_players(database):
    async with Evening(database) as evening:
        group, (anna, _) = await evening.lobby("twelve-days", 2)
        await evening.say(anna, group, "/begin")
        assert group.last.text == evening.words("en", "refused-too-few", missing=1)
        assert not await evening.games()


async def test_languages_follow_the_person_and_the_first_caller(database):
    async with Evening(database) as evening:
        group, (anna, boris) = await evening.lobby("pearls", 2, "ru")
        anna.language, boris.language = "ru-RU", "de"
        await evening.say(boris, boris.dm, "/help")
        await evening.press(anna, group, "button-begin")
        assert "Жемчужина" in table_message(group).text
        assert anna.dm.last.button("Ходы")
        assert boris.dm.last.button("Moves")

        await evening.say(boris, boris.dm, "/language")
        await evening.press(boris, boris.dm, "language-name", "ru")
        assert boris.dm.last.button("Ходы")
        await evening.say(boris, boris.dm, "/help")
        assert boris.dm.last.text.startswith(evening.words("ru", "help-in-private"))

        await evening.say(anna, group, "/language english")
        assert "Pearls" in table_message(group).text
        assert anna.dm.last.button("Ходы")

        await evening.say(boris, boris.dm, "/language")
        await evening.press(boris, boris.dm, "button-telegram-language", "ru")
        assert boris.dm.last.button("Moves")


async def test_the_lobby_has_a_button_for_the_language(database):
    async with Evening(database) as evening:
        group, (anna, _) = await evening.lobby("pearls", 2)
        await evening.press(anna, group, "language-name", "ru")
        assert "Жемчужина" in table_message(group).text


@LANGUAGES
@pytest.mark.parametrize("game", ["pearls", "twelve-days"])
async def test_the_rules_come_illustrated_and_turn_their_pages(database, game, language):
    async with Evening(database) as evening:
        _, (anna,) = await evening.family(1, language)
        await evening.say(anna, anna.dm, "/rules")
        which = anna.dm.last
        await evening.tap(anna, which, which.button(evening.words(language, f"{game}-title")))
        assert anna.dm.last.photo
        assert anna.dm.last.text == evening.words(language, f"{game}-rules")
        await evening.press(anna, anna.dm, "button-fine-points")
        assert anna.dm.last.text == evening.words(language, f"{game}-rules-more")
        assert evening.words(language, f"{game}-rules") not in transcript(anna.dm)


async def test_the_bot_registers_its_menus_in_each_language(database):
    async with Evening(database, profile=True) as evening:
        await evening.settle()
        menus = {
            (call.params["scope"]["type"], call.params.get("language_code")): call.params[
                "commands"
            ]
            for call in evening.calls
            if call.method == "setMyCommands"
        }
        assert len(menus) == 6
        assert menus["all_group_chats", "ru"][0]["description"] == "Новая игра"
        described = [
            c for c in evening.calls if c.method in ("setMyDescription", "setMyShortDescription")
        ]
        assert [call.status for call in described] == [200] * 6

        # Every command on a menu gets an answer.
        group, (anna,) = await evening.family(1)
        for chat, scope in ((anna.dm, "all_private_chats"), (group, "all_group_chats")):
            for command in menus[scope, None]:
                await evening.wait(30)
                since = len(evening.calls)
                await evening.say(anna, chat, f"/{command['command']}")
                assert evening.sent_to(chat, since), command
                assert "understand" not in chat.last.text, command
