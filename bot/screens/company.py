"""The parts of a lobby that are about its link and its guests, and the reply to a latecomer."""

from urllib.parse import quote, urlencode

from bot.handlers import guests, invitations, joining, latecomers, new_tables
from bot.screens.declaring import table_screen
from bot.screens.names import plain_names
from bot.screens.scene import Scene, game_title
from bot.screens.screen import Button, Screen, styled
from bot.screens.text import lines, plain
from bot.table_messages import LobbyExpired
from table.model import Kind, Phase, Table


def is_at_home(lobby: Table) -> bool:
    """One person and their guests, in one room."""
    return lobby.kind is Kind.INVITED and not lobby.invitation


def invitation_link(scene: Scene) -> str | None:
    if not scene.table.invitation:
        return None
    return scene.bot_info.link(invitations.accept.payload(invitations.token_of(scene.table)))


def way_in_button(scene: Scene) -> Button:
    """What an invited lobby has in place of Join: its reader has joined already."""
    words, link = scene.words, invitation_link(scene)
    if link is None:
        return styled(guest_button(scene), "success")
    game = game_title(scene.game_id, words) if scene.table.game else "🎲"
    query = urlencode({"url": link, "text": plain(words("share-text", game=game))}, quote_via=quote)
    return Button(words("button-share"), url=f"https://t.me/share/url?{query}", style="success")


def guest_button(scene: Scene) -> Button:
    return guests.add_guest.button(scene.words("button-add-guest"), scene.table)


def guest_rows(scene: Scene) -> list[list[Button]]:
    table, words, rows = scene.table, scene.words, []
    for player, name in zip(table.players, plain_names(table, words), strict=True):
        if not player.guest:
            continue
        remove = words("button-remove-guest", name=name)
        rows.append([guests.remove_guest.button(remove, table, player.guest)])
        if table.rules.youngest_starts:
            youngest = words("button-guest-youngest", name=name)
            rows[-1].insert(0, guests.guest_is_youngest.button(youngest, table, player.guest))
    return rows


def another_table_button(scene: Scene) -> Button:
    return new_tables.another_table.button(scene.words("button-another-table"), scene.table.game)


def count_me_in_button(scene: Scene) -> Button:
    return latecomers.count_me_in.button(scene.words("button-count-me-in"), scene.table)


@table_screen(joining.NoSeatLeft)
def no_seat_left(scene: Scene) -> Screen:
    begun = scene.table.phase is Phase.PLAYING
    text = scene.words("no-seat-begun" if begun else "no-seat-full")
    return Screen(text, [[another_table_button(scene)], [count_me_in_button(scene)]])


@table_screen(LobbyExpired, after_the_end=True, ring=True)
def lobby_expired(scene: Scene) -> Screen:
    return Screen(lines(scene.heading, scene.words("lobby-expired")))
