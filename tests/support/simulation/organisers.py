"""People who hold tournaments, and the check that none lost a result or dealt a round twice."""

from bot.features.tournament.actions import reference
from table.model import Phase
from table.outcomes import outcomes
from table.tournaments.model import Stage
from table.tournaments.standings import places_at
from tests.support.evening import with_button


class Organisers:
    def __init__(self, town, rng):
        self._town = town
        self._rng = rng

    async def run(self):
        town, rng = self._town, self._rng
        while True:
            await town.pause(0, 30 / len(town.places))
            group, thread = rng.choice(town.places)
            if not (town.opening and group.has_bot and town.members(group)):
                continue
            place = group.id, thread or 0
            if running := town.machine.read(lambda tx, at=place: tx.tournaments.live_at(*at)):
                self._take_part(running, group)
            elif rng.random() < 0.5:
                town.command(rng.choice(town.members(group)), group, "tournament pearls 2", thread)

    def _take_part(self, tournament, group):
        town, rng, which = self._town, self._rng, reference(tournament)
        members, signing_up = town.members(group), tournament.stage is Stage.SIGN_UP
        organiser = next((u for u in members if u.id == tournament.organiser), members[0])
        for board in with_button(group, f"t-begin:{which}", f"t-hand:{which}")[-1:]:
            for user in members:
                if user.id not in tournament.people_ready and rng.random() < 0.7:
                    town.tap(user, board, f"t-join:{which}")
            if signing_up and len(tournament.entrants) < 5:
                verb = "t-guest" if rng.random() < 0.2 else "t-bot"
                for _ in range(3):
                    town.tap(organiser, board, f"{verb}:{which}")
            elif signing_up or tournament.stage is Stage.BREAK:
                town.tap(organiser, board, f"t-begin:{which}:{len(tournament.dealt) + 1}")
            elif tournament.paused or rng.random() < 0.1:
                town.tap(organiser, board, f"t-pause:{which}:{int(not tournament.paused)}")

    def audit(self, tables):
        """Gives what it counted."""
        machine, dealt = self._town.machine, []
        for (number,) in machine.rows("SELECT id FROM tournaments ORDER BY id"):
            tournament = machine.read(lambda tx, number=number: tx.tournaments.get(number))
            for round_number, matches in enumerate(tournament.dealt, start=1):
                entrants = [entrant for match in matches for entrant in match.entrants]
                assert len(entrants) == len(set(entrants)), f"tournament {number}: two seats"
                for match in matches:
                    dealt.append((match.table_id, number, round_number))
                    _check_result(match, tables[match.table_id])
        stored = [(t.id, *vars(t.tournament).values()) for t in tables.values() if t.tournament]
        assert sorted(dealt) == sorted(stored), "a tournament's round was dealt twice, or lost"
        return {
            "tournaments begun": len({number for _, number, _ in dealt}),
            "tournaments' later rounds": len({each[1:] for each in dealt if each[2] > 1}),
            "tournaments' games": len(dealt),
        }


def _check_result(match, table):
    finished = table.phase is Phase.FINISHED
    places = places_at(table.players, outcomes(table)) if finished else ()
    assert (match.over, match.places) == (table.over, places), f"table {table.id}: a result is lost"
