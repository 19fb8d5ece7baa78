from bot.features.group_table.actions import link_to_group
from bot.features.joining import actions
from bot.features.joining.afterwards import what_became_of_the_lobby
from bot.features.new_game.actions import another_table_button
from bot.features.questions.actions import question_screen
from bot.features.rules import actions as rules
from bot.features.solo import actions as solo
from bot.features.tournament.actions import offer_button
from bot.framework.screens.declaring import screen
from bot.framework.screens.names import as_text, person_name
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import Scene, game_title
from bot.framework.screens.screen import Button, Screen
from bot.wording.results import series_line
from games.kit.chat.text import lines, paragraphs
from table import lobby
from table.model import Phase


@screen(actions.Seated, afterwards=what_became_of_the_lobby)
async def seated(reader: Reader, scene: Scene) -> Screen | None:
    table, words, rows = scene.table, scene.words, []
    if table.phase is not Phase.LOBBY or scene.seat is None:
        return None
    if link := await link_to_group(reader, table):
        rows.append([Button(words("button-to-group"), url=link, style="primary")])
    if table.game:
        if scene.game.lesson and await reader.tx.people.newcomers([reader.chat_id], table.game.id):
            rows.append([solo.lesson.button(words("button-lesson"), table.game)])
        rows.append([rules.rules.button(words("button-rules"), table.game)])
    text = words("seated-host" if scene.me.person == table.host else "seated")
    return Screen(lines(scene.heading, text), rows)


@screen(actions.ConfirmJoining)
def confirm_joining(scene: Scene, message: actions.ConfirmJoining) -> Screen | None:
    table, words = scene.table, scene.words
    if not (guests := lobby.guests_left_out(table, message.person)):
        return None
    names = ", ".join(as_text(g.name or words("guest-number", number=g.guest)) for g in guests)
    yes = actions.join_without_guests.button(words("button-join-anyway"), table, message.person)
    text = words("confirm-joining", names=names, count=len(guests))
    heading = scene.heading if scene.viewer else None
    return question_screen(scene, lines(heading, text), yes)


@screen(actions.NoSeatLeft)
def no_seat_left(scene: Scene) -> Screen:
    begun = scene.table.phase is Phase.PLAYING
    text = scene.words("no-seat-begun" if begun else "no-seat-full")
    rows = [[another_table_button(scene)], offer_button(scene), [actions.count_me_in_button(scene)]]
    return Screen(text, rows)


@screen(actions.OpenTheChat)
def open_the_chat(scene: Scene, message: actions.OpenTheChat) -> Screen | None:
    table, words, seat = scene.table, scene.words, scene.table.seat_of(message.person)
    if seat is None:
        if message.person and not table.invitee(message.person):
            return None
    elif table.players[seat].reachable:
        return None
    link = scene.bot_info.link(actions.join.payload(scene.table))
    text = words("open-the-chat", name=person_name(message.name, words))
    return Screen(text, [[Button(words("button-open-chat"), url=link, style="primary")]])


@screen(actions.RematchQuestion, ring=True, afterwards=what_became_of_the_lobby)
def rematch_question(scene: Scene) -> Screen | None:
    invitee = scene.table.invitee(scene.viewer) if scene.viewer else None
    if invitee is None or not lobby.free_seats(scene.table):
        return None
    words = scene.words
    game = game_title(scene.game_id, words) if scene.table.game else "🎲"
    question = words("latecomer-question" if invitee.latecomer else "rematch-question", game=game)
    yes = actions.join_button(scene)
    no = actions.decline.button(words("button-not-now"), scene.table)
    return Screen(paragraphs(lines(scene.heading, question), series_line(scene)), [[yes, no]])


@screen(actions.Declined, ring=True)
async def declined(reader: Reader, scene: Scene) -> Screen:
    person = await reader.tx.people.get(reader.pending.person_id or 0)
    name = person_name(person.name if person else "", scene.words)
    return Screen(scene.words("rematch-declined", name=name))
