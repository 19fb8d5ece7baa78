from bot.features.joining import actions as joining
from bot.features.joining.actions import join_button
from bot.features.joining.afterwards import what_became_of_the_lobby
from bot.features.rematch.announcements import Declined, RematchQuestion
from bot.framework.screens.declaring import screen
from bot.framework.screens.names import person_name
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import Scene, game_title
from bot.framework.screens.screen import Screen
from bot.wording.results import series_line
from games.kit.chat.text import lines, paragraphs
from table.lobby import free_seats


@screen(RematchQuestion, ring=True, afterwards=what_became_of_the_lobby)
def rematch_question(scene: Scene) -> Screen | None:
    invitee = scene.table.invitee(scene.viewer) if scene.viewer else None
    if invitee is None or not free_seats(scene.table):
        return None
    words = scene.words
    game = game_title(scene.game_id, words) if scene.table.game else "🎲"
    question = words("latecomer-question" if invitee.latecomer else "rematch-question", game=game)
    yes = join_button(scene)
    no = joining.decline.button(words("button-not-now"), scene.table)
    return Screen(paragraphs(lines(scene.heading, question), series_line(scene)), [[yes, no]])


@screen(Declined, ring=True)
async def declined(reader: Reader, scene: Scene) -> Screen:
    person = await reader.tx.people.get(reader.pending.person_id or 0)
    name = person_name(person.name if person else "", scene.words)
    return Screen(scene.words("rematch-declined", name=name))
