from bot.features.questions.actions import close
from bot.features.rules import actions
from bot.features.solo import actions as solo
from bot.framework.screens.declaring import screen
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import game_title
from bot.framework.screens.screen import Button, Screen


@screen(actions.Rules)
def rules(reader: Reader, message: actions.Rules) -> Screen:
    bot_info, words = reader.bot_info, reader.words
    if message.game is None:
        rows = [
            [actions.rules.button(game_title(game.id, words), game, "basics")]
            for game in bot_info.games.values()
        ]
        return Screen(words("which-rules"), rows)
    game_id, game = message.game, bot_info.games[message.game]
    screens, first = bot_info.screens[game_id], []
    if message.in_a_game:  # the rules have pushed the hand out of sight
        first = [close.button(words("button-back-to-the-game"))]
    elif screens.lesson and reader.private:
        first = [solo.lesson.button(words("button-lesson"), game)]
    elif screens.lesson:
        first = [Button(words("button-lesson"), url=bot_info.link(solo.lesson.payload(game)))]
    has_more = words.has(f"{game_id}-rules-more")
    if message.more and has_more:
        back = actions.rules.button(words("button-basics"), game, "basics")
        return Screen(words(f"{game_id}-rules-more"), [first, [back]])
    on = [actions.rules.button(words("button-fine-points"), game, "more")] * has_more
    return Screen(words(f"{game_id}-rules"), [first, on], screens.rules_picture)
