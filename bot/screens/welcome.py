"""Screens that belong to no table: greetings, help, rules, language, the way into a solo game."""

from bot.info import BotInfo
from bot.screens.scene import game_title, new_game_button, tap_data
from bot.screens.screen import Button, Screen, in_rows, lines, paragraphs
from games.protocol import Level
from locales.loader import Words


def hello(words: Words) -> Screen:
    rows = [[new_game_button(words)], [Button(words("button-help"), "help"), _language(words)]]
    return Screen(words("hello"), rows)


def home(bot_info: BotInfo, words: Words, opening: str) -> Screen:
    """The private chat's first screen. `opening` is what it starts by saying."""
    pitches = (
        lines(f"<b>{game_title(game_id, words)}</b>", words(f"{game_id}-pitch"))
        for game_id in bot_info.games
    )
    rows = [
        *(
            [Button(game_title(g, words), tap_data("solo", g), style="primary")]
            for g in bot_info.games
        ),
        [Button(words("button-add-to-group"), url=bot_info.group_link)],
        [Button(words("button-stats"), "stats"), Button(words("button-settings"), "settings")],
        [Button(words("button-help"), "help"), _language(words)],
    ]
    return Screen(paragraphs(opening, *pitches, words("home-choose")), rows)


def help_screen(bot_info: BotInfo, words: Words, private: bool) -> Screen:
    buttons = [
        Button(words("button-rules"), "rules"),
        _language(words),
        Button(words("button-stats"), "stats"),
        Button(words("button-history"), "history")
        if private
        else Button(words("button-top"), "top"),
        Button(words("button-settings"), "settings"),
        Button(words("button-privacy"), "privacy"),
    ]
    rows = [[new_game_button(words)], *in_rows(buttons, 2)]
    if private:
        rows.append([Button(words("button-add-to-group"), url=bot_info.group_link)])
    return Screen(words("help"), rows)


def which_rules(bot_info: BotInfo, words: Words) -> Screen:
    rows = [[Button(game_title(g, words), tap_data("rules", g, "basics"))] for g in bot_info.games]
    return Screen(words("which-rules"), rows)


def rules(
    bot_info: BotInfo, words: Words, game_id: str, fine_points: bool, private: bool
) -> Screen:
    lesson = Button(words("button-lesson"), url=bot_info.link(f"lesson_{game_id}"))
    if private:
        lesson = Button(words("button-lesson"), tap_data("lesson", game_id))
    if fine_points:
        back = Button(words("button-basics"), tap_data("rules", game_id, "basics"))
        return Screen(words(f"{game_id}-rules-more"), [[lesson], [back]])
    on = Button(words("button-fine-points"), tap_data("rules", game_id, "more"))
    return Screen(
        words(f"{game_id}-rules"), [[lesson], [on]], bot_info.screens[game_id].rules_picture
    )


def which_language(bot_info: BotInfo, words: Words, private: bool) -> Screen:
    buttons = [
        Button(its_words("language-name"), tap_data("language", language))
        for language, its_words in bot_info.locales.languages.items()
    ]
    rows = in_rows(buttons, 2)
    if private:
        rows.append([Button(words("button-telegram-language"), tap_data("language", "auto"))])
    return Screen(words("which-language"), rows)


def solo_setup(
    bot_info: BotInfo, words: Words, game_id: str, opponents: int, newcomer: bool
) -> Screen:
    players = bot_info.games[game_id].players
    more = opponents + 1 if opponents + 2 in players else players[0] - 1
    lesson = Button(
        words("button-lesson"), tap_data("lesson", game_id), style="success" if newcomer else None
    )
    levels = [
        Button(words(f"button-play-{level}"), tap_data("play", game_id, level, opponents))
        for level in Level
    ]
    rows = [
        levels,
        [Button(words("button-opponents", count=opponents), tap_data("solo", game_id, more))],
        [Button(words("button-rules"), tap_data("rules", game_id))],
    ]
    rows.insert(0 if newcomer else len(rows) - 1, [lesson])
    text = paragraphs(
        lines(f"<b>{game_title(game_id, words)}</b>", words(f"{game_id}-pitch")),
        words("solo-newcomer") if newcomer else None,
        words("solo-choose", count=opponents),
    )
    return Screen(text, rows)


def _language(words: Words) -> Button:
    return Button(words("button-language"), "language")
