"""A result fits the caption of its chart."""

from bot.framework.screens import drawing
from bot.wording import results
from games.kit.chat.text import length, plain
from storage.standings import Result
from tests.support.evening import Evening
from tests.support.largest_tables import at_the_largest_tables, check_fits


@at_the_largest_tables
def test_a_result_fits_a_caption(largest):
    largest.play()
    table, game = largest.table, largest.table.rules
    rated = [Result(person, table.id, game.id, 0, 1, 8, 1000, -100) for person in largest.people]
    screen = results.result_screen(largest.scene(), [game.scores(table.state)], rated)
    check_fits(screen, most=1024)


async def test_a_long_result_gives_up_its_best_moments_before_its_chart(database, monkeypatch):
    def one_character_too_long(*arguments, draw=results.result_screen):
        screen = draw(*arguments)
        assert "✨" in screen.text
        monkeypatch.setattr(drawing, "LONGEST_CAPTION", length(plain(screen.text)) - 1)
        return screen

    monkeypatch.setattr(results, "result_screen", one_character_too_long)
    async with Evening(database, validate=False, pace=0) as evening:
        group, _ = await evening.game("pearls", 2)
        result = await evening.skip_to_result(group)
        assert result.photo and "✨" not in result.text
        assert "decided it" in result.text
