"""Friends with no group."""

from random import SystemRandom
from urllib.parse import parse_qs, urlsplit

import pytest

from bot.framework.rate_limits import OPENINGS
from igroteka.service.app import Environment
from table.model import Kind, Phase
from tests.bot.features.privacy.test_privacy import where_stored
from tests.support.company import (
    DAY,
    deadline_in,
    follow,
    invited,
    link_of,
    live_tables,
    lobby_of,
    names_at,
    says,
    strangers,
)
from tests.support.evening import Evening, result_messages, table_of, transcript, turn_message
from tests.support.scenes import RARE_TIMERS, Scene


@pytest.mark.parametrize(("game", "language"), [("pearls", "ru"), ("twelve-days", "en")])
async def test_from_the_home_screen_to_a_rematch(database, game, language):
    async with Evening(database, validate=False) as evening:
        anna, boris, clara = people = strangers(evening, 3, language)
        await evening.say(anna, anna.dm, "/start")
        await evening.press(anna, anna.dm, "button-invite")
        share = lobby_of(anna).button(evening.words(language, "button-share")).url
        assert share.startswith("https://t.me/share/url?")
        [link] = parse_qs(urlsplit(share).query)["url"]
        await follow(evening, boris, link)
        assert boris.name in lobby_of(anna).text and not lobby_of(anna).silent
        await evening.tap(anna, lobby_of(anna), f"game:1:{game}")
        await follow(evening, clara, link)
        await evening.say(anna, anna.dm, "/begin")
        assert not turn_message(evening.mover(people)).silent
        await evening.skip_to_result(anna.dm, people)

        table = await evening.table()
        assert (table.kind, table.phase, table.turn_seconds) == (
            Kind.INVITED,
            Phase.FINISHED,
            300,
        )
        assert all(len(result_messages(person.dm)) == 1 for person in people)
        assert await evening.rows("SELECT COUNT(*), COUNT(rating) FROM results") == [(3, 0)]
        assert await evening.rows("SELECT SUM(games) FROM tallies WHERE with_people") == [(3,)]
        assert not await evening.rows("SELECT * FROM ratings")

        await evening.press(boris, boris.dm, "button-rematch")
        assert link_of(boris) != link
        await evening.press(anna, anna.dm, "button-join")
        await evening.press(clara, clara.dm, "button-rematch")
        await evening.press(boris, boris.dm, "button-begin")
        [second] = await live_tables(evening)
        assert (second.phase, names_at(second)) == (Phase.PLAYING, ["Anna", "Boris", "Clara"])


async def test_no_way_to_a_seat_works_without_the_secret(database):
    async with Evening(database) as evening:
        [anna] = await invited(evening, "pearls", 1)
        stranger = evening.telegram.add_user("Eva", "en")
        group = evening.telegram.add_group("Others", [stranger])
        stranger.add_bot(group)
        await evening.say(stranger, stranger.dm, "/start")
        link, table = link_of(anna), table_of(lobby_of(anna))
        bot, token = link.split("to_")
        other = "0" if token[0] != "0" else "1"
        for payload in (f"to_{other}{token[1:]}", f"to_{token[:-1]}2", "to_t1", "to_x"):
            await follow(evening, stranger, bot + payload)
            assert stranger.dm.last.text == evening.words("en", "refused-invitation-gone")
        for verb in ("join", "next", "hand", "more"):
            await follow(evening, stranger, f"{bot}{verb}_{table}")
        for chat in (stranger.dm, group):
            for verb in ("join", "guest", "again", "next", "link", "goto", "table", "addbot"):
                assert (await evening.tap(stranger, chat.last, f"{verb}:{table}")).text
        assert names_at((await live_tables(evening))[0]) == ["Anna"]
        assert token not in transcript(stranger.dm) + transcript(group)


def test_secrets_come_from_the_systems_random_source():
    assert isinstance(Environment().rng, SystemRandom)


@pytest.mark.parametrize("end", ["/begin", "/endgame", "a day", "two days"])
async def test_a_link_dies_with_its_lobby_and_says_so(database, end):
    async with Scene(database, environment=RARE_TIMERS) as evening:
        anna, boris = await invited(evening, "pearls", 2)
        link, closes_at = link_of(anna), deadline_in(lobby_of(anna))
        if end.startswith("/"):
            await evening.say(anna, anna.dm, end)
        else:
            assert closes_at == pytest.approx(evening.now() + DAY, abs=20)
            await evening.wait_long(closes_at - evening.now() - 60)
            assert await live_tables(evening)
            await evening.wait(60)
            for person in (anna, boris):
                assert person.dm.last.text == evening.words("en", "lobby-expired")
                assert not person.dm.last.silent
        if end == "two days":
            await evening.wait_long(DAY + 1200)
            assert not await evening.rows("SELECT id FROM tables")
        clara = evening.telegram.add_user("Clara", "en")
        await follow(evening, clara, link)
        assert clara.dm.last.text == evening.words("en", "refused-invitation-gone")
        assert not await where_stored(evening, link[-34:-2])


async def test_removing_someone_renews_the_link(database):
    async with Evening(database) as evening:
        anna, boris = await invited(evening, "pearls", 2)
        old = link_of(anna)
        await evening.say(boris, boris.dm, "/addguest Masha")
        await evening.tap(anna, lobby_of(anna), f"kicked:1:{boris.id}")
        await evening.say(anna, anna.dm, "/table")
        new, clara = link_of(anna), evening.telegram.add_user("Clara", "en")
        assert evening.words("en", "lobby-removed") in transcript(boris.dm)
        assert old != new and new not in transcript(boris.dm)
        for person, link in ((boris, old), (clara, old), (boris, new)):
            await follow(evening, person, link)
        assert names_at((await live_tables(evening))[0]) == ["Anna"]
        await follow(evening, clara, new)
        await follow(evening, clara, new)
        assert "Clara" in lobby_of(clara).text
        assert names_at((await live_tables(evening))[0]) == ["Anna", "Clara"]


async def test_invitations_are_rationed_and_a_second_tap_opens_no_second_table(database):
    async with Evening(database, validate=False) as evening:
        [anna] = strangers(evening, 1)
        await evening.say(anna, anna.dm, "/start")
        for _ in range(2):
            await evening.press(anna, anna.dm, "button-invite")
        assert len(await live_tables(evening)) == 1
        for _ in range(10):
            anna.say(anna.dm, "/leave")
            anna.say(anna.dm, "/invite pearls")
        await evening.settle()
        assert len(await evening.rows("SELECT id FROM tables")) == OPENINGS.at_once
        assert evening.words("en", "slow-down") in transcript(anna.dm)


async def test_friends_play_on_when_the_host_is_forgotten(database):
    async with Evening(database, validate=False) as evening:
        anna, boris = await invited(evening, "pearls", 2)
        await says(evening, anna, anna.dm, "/addguest Masha", "/begin", "/forgetme")
        assert await where_stored(evening, "Masha") == {"tables"}
        await evening.press(anna, anna.dm, "button-really-forget")
        assert not await where_stored(evening, "Masha", anna.name, anna.id)
        await evening.skip_to_result(boris.dm, [boris])
        assert (await evening.table()).phase is Phase.FINISHED
