from bot.features.new_game.actions import another_table_button
from bot.features.questions.actions import question_screen
from bot.features.rules import actions as rules
from bot.features.seats.actions import end_button
from bot.features.solo import actions
from bot.framework.screens.declaring import screen
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import Scene, game_title
from bot.framework.screens.screen import Screen, styled
from games.kit.chat.text import lines, paragraphs
from games.kit.game import Level
from table import several
from table.model import Kind, Phase


@screen(actions.Running)
def running_screen(scene: Scene) -> Screen:
    table, words = scene.table, scene.words
    text = words("running-game" if table.kind is Kind.GROUP else "running-solo")
    if table.phase is Phase.LOBBY:
        text = words("running-lobby")
        if several.has_slow_clock(table):
            return Screen(text, [[another_table_button(scene)]])
    return Screen(text, [[end_button(scene)]])


@screen(actions.ConfirmReplacing)
def confirm_replacing(scene: Scene, message: actions.ConfirmReplacing) -> Screen:
    words, game = scene.words, scene.bot_info.games[message.game]
    wanted = game, Level(message.level), message.opponents
    yes = actions.play_instead.button(words("button-replace"), scene.table, *wanted, message.loss)
    text = paragraphs(
        words("confirm-replacing", game=game_title(game.id, words)),
        words("giving-up") if message.loss else None,
    )
    return question_screen(scene, text, yes)


@screen(actions.SoloSetup)
async def solo_setup(reader: Reader, message: actions.SoloSetup) -> Screen:
    words, game, opponents = reader.words, reader.bot_info.games[message.game], message.opponents
    has_lesson = reader.bot_info.screens[game.id].lesson is not None
    newcomer = has_lesson and await reader.tx.people.newcomers([reader.chat_id], game.id)
    players = game.players
    more = opponents + 1 if opponents + 2 in players else players[0] - 1
    levels = [
        actions.play.button(words(f"button-play-{level}"), game, level, opponents)
        for level in Level
    ]
    how_many = actions.set_up.button(words("button-opponents", count=opponents), game, more)
    rows = [levels, [how_many, rules.rules.button(words("button-rules"), game)]]
    if newcomer:  # anyone else finds it under the rules
        rows.insert(0, [styled(actions.lesson.button(words("button-lesson"), game), "success")])
    text = paragraphs(
        lines(f"<b>{game_title(game.id, words)}</b>", words(f"{game.id}-pitch")),
        words("solo-newcomer") if newcomer else None,
        words("solo-choose", count=opponents),
    )
    return Screen(text, rows)
