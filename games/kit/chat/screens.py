"""What a game gives the screens: its text, buttons, pictures and lesson."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic

from games.kit.chat.menus import Menu
from games.kit.chat.story import News, Step, in_a_line
from games.kit.chat.text import lines, plain
from games.kit.game import AnyGame, Json, Move, Seat, View
from games.kit.pictures.picture import Picture
from games.kit.pictures.seats import Nameplate
from games.kit.pictures.table import TablePicture
from locales.loader import Words

# Each seat's name: escaped, short, distinct, and marked if a computer holds the seat.
Names = Sequence[str]


@dataclass(frozen=True)
class Lesson:
    """A prepared game, with the default options. The learner has seat 0, and moves first.

    The message `<game>-lesson-<n>` teaches the learner's n-th move, counted from 1, and
    `<game>-lesson-end` closes the lesson when the log runs out.
    """

    players: int
    log: Sequence[Json]


class Screens(ABC, Generic[Move, View]):
    """Text is HTML, except labels and what is said to be plain."""

    aliases: Sequence[str] = ()  # what people may type for the game, besides its id and its titles
    lesson: Lesson | None = None
    rules_picture: Picture | None = None
    table_picture: type[TablePicture[Move, View]] | None = None  # it shows all that a move needs

    def __init__(self, game: AnyGame) -> None:
        self.game = game
        self.illustrated = self.table_picture is not None

    @abstractmethod
    def table(self, view: View, names: Names, words: Words) -> str:
        """The public table with the recent moves. It holds all that a picture of it shows."""

    @abstractmethod
    def news(self, view: View, names: Names, words: Words) -> News: ...

    @abstractmethod
    def event(self, event: Any, names: Names, words: Words) -> str:
        """One public event."""

    @abstractmethod
    def hand(self, view: View, words: Words) -> str:
        """The viewer's own cards."""

    @abstractmethod
    def cards(self, view: View, words: Words) -> str:
        """The viewer's hand on one line, for going over a finished game."""

    @abstractmethod
    def menu(
        self, view: View, choice: str, words: Words, wanted: Move | None = None
    ) -> Menu | None:
        """The mover's buttons, or `None` for no such choice. The first menu includes `wanted`."""

    @abstractmethod
    def move_label(self, view: View, move: Move, words: Words) -> str:
        """One legal move in plain words that stand alone, as on a hint's button."""

    @abstractmethod
    def score(self, view: View, seat: Seat, words: Words) -> str:
        """A seat's final score and, after a colon, any sum that it comes from."""

    def title(self, words: Words) -> str:
        return f"{words(f'{self.game.id}-emblem')} <b>{words(f'{self.game.id}-title')}</b>"

    def peek(self, view: View, words: Words) -> str:
        """The hand in plain text, for an alert: at most 200 characters."""
        return plain(self.hand(view, words))

    def situations(self, view: View) -> Sequence[str]:
        """What a newcomer meets now, the most pressing first. Each has a `<game>-tip-<name>`."""
        return ()

    def tie_break(self, view: View, words: Words) -> str | None:
        """Why equal scores did not share a place, if so."""
        return None

    # The story. Each view here is a bystander's, so nothing hidden can get into it.

    def story(self, view: View, names: Names, words: Words) -> str:
        """For the group: the last round in a line or two, and any recent highlight."""
        news = self.news(view, names, words)
        return lines(in_a_line(news.moves[-len(names) :]), news.moment)

    def moments(self, view: View, names: Names, words: Words) -> str:
        """The highlights of `story` that `table` does not tell, for a group without pictures."""
        return ""

    def public_scores(self, view: View) -> Sequence[int] | None:
        """The scores as far as a watcher can know them. The lead and the margin use these."""
        return None

    def amount(self, score: int, words: Words) -> str:
        """A score in words, with its unit, such as "5 points"."""
        return words("cards-points", count=score)

    def lead(self, view: View, names: Names, words: Words) -> str:
        """Who is ahead, if anybody is."""
        scores = self.public_scores(view)
        if not scores or min(scores) == (best := max(scores)):
            return ""
        leaders = [name for name, score in zip(names, scores, strict=True) if score == best]
        return words("story-lead", names=", ".join(leaders), amount=self.amount(best, words))

    def deciding_move(self, step: Step[View], winner: Seat, names: Names, words: Words) -> str:
        """After this step, the winner was in front to the end."""
        return words("story-decided", move=self.event(step.events[0], names, words))

    def best_moment(self, own: Sequence[Step[View]], words: Words) -> str:
        """Something true and good among one player's moves, if there is any. It names nobody."""
        return ""

    def picture(
        self, view: View, plates: Sequence[Nameplate], words: Words, lifted: Move | None = None
    ) -> TablePicture[Move, View]:
        """The table, and a seat's hand under it. The cards of the move `lifted` stand out."""
        assert self.table_picture
        texts = {key: words(key) for key in self.table_picture.vocabulary}
        return self.table_picture(view, tuple(plates), texts, lifted)

    def replay_picture(
        self, public: View, seats: Sequence[Any], plates: Sequence[Nameplate], words: Words
    ) -> Picture:
        """The table with every hand open. `seats` are the seats' own views."""
        open_hands = tuple(view.hand for view in seats)
        return replace(self.picture(public, plates, words), open_hands=open_hands)


AnyScreens = Screens[Any, Any]


def seat_line(name: str, to_move: bool, *facts: str | None) -> str:
    return " · ".join(filter(None, (f"▶️ <b>{name}</b>" if to_move else name, *facts)))
