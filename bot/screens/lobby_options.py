"""The rows of buttons that Options unfolds in a lobby."""

from bot.handlers import lobby, showing
from bot.screens.options import option_label
from bot.screens.scene import Scene
from bot.screens.screen import Button, in_rows
from games.protocol import Level
from table import options


def option_rows(scene: Scene) -> list[list[Button]]:
    return [
        _computers(scene),
        *in_rows(_seating(scene), 2),
        *in_rows(_options(scene), 2),
        _aside(scene),
    ]


def _computers(scene: Scene) -> list[Button]:
    table, words = scene.table, scene.words
    if len(table.players) >= table.rules.players[-1]:
        return []
    labels = {level: words("button-add-computer", level=words(f"level-{level}")) for level in Level}
    return [lobby.add_computer.button(labels[level], table, level) for level in Level]


def _seating(scene: Scene) -> list[Button]:
    table, words = scene.table, scene.words
    buttons = []
    if table.rules.youngest_starts:
        buttons.append(lobby.claim_youngest.button(words("button-youngest"), table))
    if any(player.level for player in table.players):
        buttons.append(lobby.remove_computer.button(words("button-remove-computer"), table))
    return buttons


def _options(scene: Scene) -> list[Button]:
    table, buttons = scene.table, []
    for option in options.offered(table.rules):
        value = table.options[option.name]
        label = option_label(scene.game_id, option, value, scene.words)
        following = int(options.next_value(option, value))
        buttons.append(lobby.set_option.button(label, table, option.name, following))
    return buttons


def _aside(scene: Scene) -> list[Button]:
    table, words, locales = scene.table, scene.words, scene.bot_info.locales
    languages = list(locales.languages)
    other = languages[(languages.index(words.language) + 1) % len(languages)]
    return [
        lobby.set_language.button(locales[other]("language-name"), table, other),
        Button(words("button-more-link"), url=scene.bot_info.link(showing.menu.payload(table))),
    ]
