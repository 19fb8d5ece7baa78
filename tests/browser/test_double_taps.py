"""Whole games on the page in which every tap is doubled."""

from math import inf
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.touching import Phone, longest

QUICK = 510  # milliseconds from one tap that is meant to the next


class Doubler(Phone):
    """The second tap comes when the page has answered the first, which is the worst moment."""

    def __init__(self, page, host):
        super().__init__(page, host)
        self.rng = Random(1)

    def tap(self, x, y):
        super().tap(x, y)
        self.space_taps(self.rng.randint(100, 400))
        super().tap(x + self.rng.randint(-3, 3), y + self.rng.randint(-3, 3))
        self.space_taps(QUICK)

    def space_taps(self, milliseconds):
        self.page.evaluate(f"settled().then(() => (tapGap = {milliseconds}))")

    def own_moves(self):
        return sum(player.own_moves for player in self.host.table().players)


@pytest.mark.parametrize(
    ("game", "guests", "motion", "most"),
    [("pearls", ["Mia"], "reduce", inf), ("twelve-days", ["Mia", "Leo"], "no-preference", 5)],
)
@pytest.mark.usefixtures("short_games")
def test_with_guests_every_move_is_the_chosen_one_and_hands_stay_covered(
    phone, game, guests, motion, most
):
    phone = phone(game, guests=guests, name=None, kind=Doubler)
    page, made = phone.page, 0
    page.emulate_media(reduced_motion=motion)
    phone.open()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 20})
    while made < most and phone.host.table().live:
        expect(phone.big).to_have_text("Show the cards")
        assert page.locator(".hand button").count() == 0 and not phone.host.table().turn.uncovered
        phone.press(phone.big)
        view = phone.next_turn()
        assert view["legal"] and phone.own_moves() == made

        choice = longest(view)
        phone.play(choice)
        made += 1
        assert phone.own_moves() == made
        assert phone.host.log()[view["number"]] == {"seat": view["to_move"], **choice["move"]}
    devtools.detach()
    assert made == most or made > 10
    expect(page.locator("dialog.result")).to_have_count(int(made < most))


def test_a_quick_player_loses_no_tap(phone):
    phone = phone("pearls", guests=["Mia"], name=None)
    phone.open()
    expect(phone.big).to_have_text("Show the cards")
    phone.press(phone.big)
    view = phone.next_turn()
    phone.space_taps(0)  # no time at all passes between one tap and the next
    phone.play(longest(view))
    expect(phone.big).to_have_text("Show the cards")
    assert phone.look()["number"] == view["number"] + 1


def test_undo_asks_first_and_takes_back_one_move(phone):
    phone = phone("pearls", 1, name=None, kind=Doubler)
    page, host = phone.page, phone.host
    phone.open()
    for _ in range(3):
        phone.play(phone.next_turn()["choices"][0])
    phone.next_turn()
    undo = page.get_by_role("button", name="Take my move back")

    phone.press(undo)
    expect(page.locator("dialog")).to_contain_text("best score")
    phone.press(page.get_by_role("button", name="Cancel"))
    assert sum(player.undos for player in host.table().players) == 0
    phone.press(undo)
    phone.press(page.get_by_role("button", name="Yes, take it back"))
    phone.next_turn()
    assert sum(player.undos for player in host.table().players) == 1
    phone.press(undo)
    phone.next_turn()
    assert sum(player.undos for player in host.table().players) == 2
