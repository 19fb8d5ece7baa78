"""The rows of buttons that Options unfolds in a lobby."""

from bot.handlers import invitations, lobby, showing
from bot.screens.company import another_table_button, guest_button, guest_rows, is_at_home
from bot.screens.options import option_label
from bot.screens.scene import Scene
from bot.screens.screen import Button
from bot.screens.text import in_rows
from games.protocol import Level
from table import options
from table.lobby import free_seats
from table.model import Kind


def option_rows(scene: Scene) -> list[list[Button]]:
    return [
        _computers(scene),
        *in_rows(_seating(scene), 2),
        *guest_rows(scene),
        *in_rows(_options(scene), 2),
        _aside(scene),
    ]


def _computers(scene: Scene) -> list[Button]:
    table, words = scene.table, scene.words
    if len(table.players) >= table.rules.players[-1]:
        return [another_table_button(scene)] if table.kind is Kind.GROUP else []
    labels = {level: words("button-add-computer", level=words(f"level-{level}")) for level in Level}
    return [lobby.add_computer.button(labels[level], table, level) for level in Level]


def _seating(scene: Scene) -> list[Button]:
    table, words = scene.table, scene.words
    buttons = []
    if is_at_home(table):  # where the guest's button is above already
        buttons.append(invitations.give_link.button(words("button-give-link"), table))
    elif free_seats(table):
        buttons.append(guest_button(scene))
    if table.rules.youngest_starts:
        buttons.append(lobby.claim_youngest.button(words("button-youngest"), table))
    if any(player.level for player in table.players):
        buttons.append(lobby.remove_computer.button(words("button-remove-computer"), table))
    return buttons


def _options(scene: Scene) -> list[Button]:
    table, buttons = scene.table, []
    for option in options.offered(table.rules):
        if option is options.FRIENDLY and (table.has_guests or table.kind is not Kind.GROUP):
            continue  # it is friendly anyway
        value = table.options[option.name]
        label = option_label(scene.game_id, option, value, scene.words)
        following = int(options.next_value(option, value))
        buttons.append(lobby.set_option.button(label, table, option.name, following))
    return buttons


def _aside(scene: Scene) -> list[Button]:
    table, words, locales = scene.table, scene.words, scene.bot_info.locales
    if table.kind is Kind.INVITED:  # each person reads it in their own language
        return [showing.menu.button(words("button-more"), table)]
    languages = list(locales.languages)
    other = languages[(languages.index(words.language) + 1) % len(languages)]
    return [
        lobby.set_language.button(locales[other]("language-name"), table, other),
        Button(words("button-more-link"), url=scene.bot_info.link(showing.menu.payload(table))),
    ]
