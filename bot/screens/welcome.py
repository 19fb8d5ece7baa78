"""Screens that belong to no table: greetings, help, rules, language, the way into a solo game."""

from bot.handlers import daily, guests, invitations, my_games, preferences, solo, standings, welcome
from bot.info import BotInfo
from bot.message_kinds import Remark
from bot.screens.buttons import language_button, new_game_button
from bot.screens.declaring import screen
from bot.screens.scene import Reader, game_title
from bot.screens.screen import Button, Screen, styled
from bot.screens.text import in_rows, lines, paragraphs
from games.protocol import Level
from locales.loader import Words


@screen(Remark)
def remark(reader: Reader, message: Remark) -> Screen:
    rows = [[new_game_button(reader.words)]] if message.offer_game else []
    return Screen(reader.words(message.key, **message.facts), rows)


@screen(welcome.Hello)
def hello(reader: Reader) -> Screen:
    words = reader.words
    rows = [
        [new_game_button(words)],
        [welcome.help_.button(words("button-help")), language_button(words)],
    ]
    return Screen(words("hello"), rows)


@screen(welcome.Home)
def home(reader: Reader, message: welcome.Home) -> Screen:
    bot_info, words = reader.bot_info, reader.words
    pitches = (
        lines(f"<b>{game_title(game_id, words)}</b>", words(f"{game_id}-pitch"))
        for game_id in bot_info.games
    )
    rows = [
        *(
            [styled(solo.set_up.button(game_title(game.id, words), game), "primary")]
            for game in bot_info.games.values()
        ),
        [
            invitations.invite.button(words("button-invite")),
            guests.add_guest_command.button(words("button-one-phone")),
        ],
        [
            Button(words("button-add-to-group"), url=bot_info.group_link),
            daily.today.button(words("button-daily")),
        ],
        [welcome.help_.button(words("button-help")), language_button(words)],
    ]
    return Screen(paragraphs(words(message.opening), *pitches, words("home-choose")), rows)


@screen(welcome.Help)
def help_screen(reader: Reader) -> Screen:
    words = reader.words
    buttons = [new_game_button(words), welcome.rules.button(words("button-rules"))]
    if reader.private:
        buttons += [
            my_games.my_games.button(words("button-my-games")),
            standings.history.button(words("button-history")),
            standings.stats.button(words("button-stats")),
        ]
    else:
        buttons += [
            standings.top.button(words("button-top")),
            preferences.privacy.button(words("button-privacy")),
            language_button(words),
        ]
    buttons.append(preferences.settings.button(words("button-settings")))
    text = words("help-in-private" if reader.private else "help-in-a-group")
    return Screen(paragraphs(text, words("help-commands")), in_rows(buttons, 2))


def _which_rules(bot_info: BotInfo, words: Words) -> Screen:
    rows = [
        [welcome.rules.button(game_title(game.id, words), game, "basics")]
        for game in bot_info.games.values()
    ]
    return Screen(words("which-rules"), rows)


@screen(welcome.Rules)
def rules(reader: Reader, message: welcome.Rules) -> Screen:
    bot_info, words = reader.bot_info, reader.words
    if message.game is None:
        return _which_rules(bot_info, words)
    game_id, game = message.game, bot_info.games[message.game]
    if message.in_a_game:  # the rules have pushed the hand out of sight
        first = welcome.close.button(words("button-back-to-the-game"))
    elif reader.private:
        first = solo.lesson.button(words("button-lesson"), game)
    else:
        first = Button(words("button-lesson"), url=bot_info.link(solo.lesson.payload(game)))
    if message.more:
        back = welcome.rules.button(words("button-basics"), game, "basics")
        return Screen(words(f"{game_id}-rules-more"), [[first], [back]])
    on = welcome.rules.button(words("button-fine-points"), game, "more")
    return Screen(
        words(f"{game_id}-rules"), [[first], [on]], bot_info.screens[game_id].rules_picture
    )


@screen(welcome.WhichLanguage)
def which_language(reader: Reader) -> Screen:
    bot_info, words = reader.bot_info, reader.words
    buttons = [
        welcome.language.button(its_words("language-name"), language)
        for language, its_words in bot_info.locales.languages.items()
    ]
    rows = in_rows(buttons, 2)
    if reader.private:
        rows.append([welcome.language.button(words("button-telegram-language"), "auto")])
    return Screen(words("which-language"), rows)


def solo_setup(
    bot_info: BotInfo, words: Words, game_id: str, opponents: int, newcomer: bool
) -> Screen:
    game = bot_info.games[game_id]
    players = game.players
    more = opponents + 1 if opponents + 2 in players else players[0] - 1
    levels = [
        solo.play.button(words(f"button-play-{level}"), game, level, opponents) for level in Level
    ]
    rows = [
        levels,
        [
            solo.set_up.button(words("button-opponents", count=opponents), game, more),
            welcome.rules.button(words("button-rules"), game),
        ],
    ]
    if newcomer:  # anyone else finds it under the rules
        rows.insert(0, [styled(solo.lesson.button(words("button-lesson"), game), "success")])
    text = paragraphs(
        lines(f"<b>{game_title(game_id, words)}</b>", words(f"{game_id}-pitch")),
        words("solo-newcomer") if newcomer else None,
        words("solo-choose", count=opponents),
    )
    return Screen(text, rows)
