"""The seam: a new game is rules, screens and words, and nothing else has to change."""

from dataclasses import asdict, dataclass, replace

from bot.pictures.result_picture import ResultPicture
from bot.screens.game import Lesson, Menu, Offer
from bot.screens.registry import SCREENS
from games.protocol import IllegalEntry, Option, Reason, places_by
from games.record import last_position
from games.registry import GAMES
from locales.loader import FOLDER, Locales
from tests.support.evening import Evening, table_message, turn_message

WORDS = """
matches-title = Matches
matches-emblem = 🔥
matches-pitch = Take the last match.
matches-rules = Take one match or two. Whoever takes the last one wins.
matches-rules-more = There is nothing more.
matches-option-greedy = Greedy: { $value }
matches-option-greedy-about = Taking three is { $value }.
matches-left = { $count } matches
matches-take = Take { $count }
matches-lesson-1 = Take one.
matches-lesson-end = That is all there is to it.
"""


@dataclass(frozen=True)
class Heap:
    players: int
    turn: int
    most: int
    left: int | None = None


class Matches:
    id, players, youngest_starts = "matches", range(2, 4), False
    options, customs = (Option("greedy", (False, True)),), ()
    move_code, state_to_json = staticmethod(str), staticmethod(asdict)

    def start(self, players, first, options):
        return Heap(players, first, 3 if options.get("greedy") else 2)

    def deal(self, heap, rng):
        return {"deal": rng.randint(12, 16)}

    def to_move(self, heap):
        return heap.turn if heap.left else None

    def is_over(self, heap):
        return heap.left == 0

    def legal(self, heap):
        return range(1, min(heap.most, heap.left) + 1)

    def automatic_move(self, heap, customs):
        return None

    def apply(self, heap, entry):
        if "deal" in entry:
            return replace(heap, left=entry["deal"]), ()
        if entry["take"] not in self.legal(heap):
            raise IllegalEntry("too many")
        left = heap.left - entry["take"]
        return replace(heap, left=left, turn=(heap.turn + bool(left)) % heap.players), ()

    def view(self, heap, seat, customs):
        return heap

    def scores(self, heap):
        return [int(heap.left == 0 and seat == heap.turn) for seat in range(heap.players)]

    def places(self, heap):
        return places_by(self.scores(heap))

    def choose(self, heap, level, rng):
        return rng.choice(self.legal(heap))

    def explain(self, heap, move):
        return Reason("why not")

    def move_to_json(self, move):
        return {"take": move}

    def state_from_json(self, data):
        return Heap(**data)


class MatchesScreens:
    aliases = ("nim",)
    lesson = Lesson(2, 0, {}, [{"deal": 3}, {"seat": 0, "take": 1}, {"seat": 1, "take": 1}])
    rules_picture = ResultPicture(((0, 1),), (2, 1))

    def table(self, heap, names, words):
        return f"{words('matches-left', count=heap.left)}\n▶️ {names[heap.turn]}"

    def table_picture(self, heap):
        return self.rules_picture

    def hand(self, heap, words):
        return ""

    peek = cards = hand

    def menu(self, heap, choice, words):
        takes = [Offer(self.move_label(heap, n, words), n) for n in Matches().legal(heap)]
        return None if choice else Menu("", [takes])

    def move_label(self, heap, move, words):
        return words("matches-take", count=move)

    def event(self, event, names, words):
        return str(event)

    def reason(self, reason, words):
        return reason.name

    def situations(self, heap):
        return ()

    def score(self, heap, seat, words):
        return str(Matches().scores(heap)[seat])

    def tie_break(self, heap, words):
        return None


async def test_it_has_a_lobby_computers_hints_a_ladder_a_history_and_a_lesson(database, tmp_path):
    for language in ("en", "ru"):
        (tmp_path / language).mkdir()
        (tmp_path / language / "matches.ftl").write_text(WORDS, encoding="utf-8")
    environment = {
        "games": {**GAMES, "matches": Matches()},
        "screens": {**SCREENS, "matches": MatchesScreens()},
        "locales": Locales([FOLDER, tmp_path]),
    }
    async with Evening(database, environment=environment) as evening:
        group, (anna, boris) = await evening.lobby("Nim", 2)
        await evening.press(anna, group, "matches-option-greedy", value="off")
        await evening.say(anna, group, "/addbot hard")
        await evening.say(anna, group, "/begin")
        assert "matches" in table_message(group).text
        mover = evening.mover([anna, boris])
        assert turn_message(mover).button("Take 3")
        hint = await evening.press(mover, mover.dm, "button-hint")
        assert hint.text.splitlines()[0].endswith("why not")

        await evening.restart()
        assert "wins!" in (await evening.play_out(group)).text
        [(table, record)] = await evening.games()
        assert last_position(record) == table.state

        await evening.say(anna, group, "/top")
        assert "🔥 Matches" in group.last.text
        await evening.press(boris, group, "button-go-over")
        assert f"{record.log[0]['deal']} matches" in boris.dm.last.text
        await evening.say(anna, anna.dm, "/rules matches")
        await evening.press(anna, anna.dm, "button-fine-points")
        assert anna.dm.last.text == "There is nothing more."
        await evening.say(anna, anna.dm, "/start lesson_matches")
        await evening.move([anna])
        assert "That is all there is to it." in anna.dm.last.text
