"""A group's settings, and calls to a new game."""

import pytest

from tests.support.evening import Evening, table_message

LANGUAGES = pytest.mark.parametrize("language", ["en", "ru"])


@LANGUAGES
async def test_admins_set_the_next_tables_options_and_text_only(database, language):
    async with Evening(database) as evening:
        group, (anna, boris, clara) = await evening.family(3, language)
        refusal = evening.words(language, "settings-for-admins")
        await evening.say(boris, group, "/settings")
        assert group.last.text == refusal

        await evening.say(anna, group, "/settings")
        menu = group.last
        short, long = (
            evening.words(language, "twelve-days-option-gifts", value=n) for n in (6, 12)
        )
        assert (await evening.tap(boris, menu, menu.button(short))).text == refusal
        await evening.tap(anna, menu, menu.button(short))
        await evening.tap(anna, menu, menu.button("⏱"))
        await evening.press(anna, group, "button-pictures", value="on")
        assert menu.button(long)
        await evening.press(anna, group, "button-done")
        assert menu.deleted

        await evening.say(boris, group, "/newgame 12")
        for person in (anna, clara):
            await evening.press(person, group, "button-join")
        await evening.press(boris, group, "button-begin")
        options = (await evening.table()).options
        assert (options["gifts"], options["clock"]) == (12, 60)
        assert not table_message(group).photo

        await evening.say(anna, group, "/settings")
        await evening.press(anna, group, "button-pictures", value="off")
        assert table_message(group).photo
        other = "ru" if language == "en" else "en"
        await evening.press(anna, group, "language-name", other)
        assert evening.words(other, "twelve-days-title") in table_message(group).text


async def test_a_person_can_choose_text_only_for_their_own_chat(database):
    async with Evening(database) as evening:
        _, (anna,) = await evening.family(1)
        await evening.press(anna, anna.dm, "button-help")
        await evening.press(anna, anna.dm, "button-settings")
        await evening.press(anna, anna.dm, "button-pictures", value="on")
        await evening.say(anna, anna.dm, "/rules pearls")
        assert anna.dm.last.text == evening.words("en", "pearls-rules")
        assert not anna.dm.last.photo


async def opens_and_closes(evening, group, host, watcher):
    """How many messages a new lobby sends to the watcher."""
    since = len(evening.calls)
    await evening.say(host, group, "/newgame pearls")
    await evening.say(host, group, "/leave")
    return sum(call.method.startswith("send") for call in evening.sent_to(watcher.dm, since))


@LANGUAGES
async def test_a_call_comes_at_most_once_an_hour_until_it_is_stopped(database, language):
    async with Evening(database) as evening:
        group, (anna, boris) = await evening.family(2, language)
        await evening.say(boris, group, "/notify")
        assert group.last.text == evening.words(language, "notify-on", name="Boris")
        assert await opens_and_closes(evening, group, boris, boris) == 0
        assert await opens_and_closes(evening, group, anna, boris) == 1
        assert not boris.dm.last.silent
        await evening.wait(3500)
        assert await opens_and_closes(evening, group, anna, boris) == 0
        await evening.wait(100)
        assert await opens_and_closes(evening, group, anna, boris) == 1

        await evening.wait(3600)
        await evening.say(anna, group, "/newgame pearls")
        await evening.press(boris, boris.dm, "button-stop-calling")
        await evening.say(anna, group, "/leave")
        await evening.wait(3600)
        assert await opens_and_closes(evening, group, anna, boris) == 0


async def test_a_call_seats_with_one_tap_and_follows_the_group(database):
    async with Evening(database) as evening:
        group, (anna, boris) = await evening.family(2, started=False)
        await evening.say(boris, group, "/notify")
        await evening.press(boris, group, "button-open-chat")
        assert boris.dm.last.button("Family")
        group.upgrade()
        group.hides_members = True
        await evening.settle()
        await evening.say(anna, group, "/newgame pearls")
        await evening.press(boris, boris.dm, "button-join")
        assert "Boris" in table_message(group).text


async def test_whoever_leaves_the_group_is_called_no_more(database):
    async with Evening(database) as evening:
        group, (anna, boris) = await evening.family(2)
        await evening.say(boris, group, "/notify")
        boris.leave(group)
        assert await opens_and_closes(evening, group, anna, boris) == 0
