"""Buttons that several screens share."""

from telegram import WebAppInfo

from bot.handlers import joining, new_tables, seats, welcome
from bot.miniapp.games.registry import PAGES
from bot.screens.scene import Scene
from bot.screens.screen import Button, styled
from locales.loader import Words
from table.model import Phase


def new_game_button(words: Words) -> Button:
    return styled(new_tables.new_game.button(words("button-new-game")), "primary")


def language_button(words: Words) -> Button:
    return welcome.language.button(words("button-language"))


def close_button(words: Words) -> Button:
    return welcome.close.button(words("button-close"))


def join_button(scene: Scene) -> Button:
    return styled(joining.join.button(scene.words("button-join"), scene.table), "success")


def pause_button(scene: Scene) -> list[Button]:
    if not scene.table.options["clock"] or scene.table.resting:
        return []
    paused = scene.table.paused
    label = scene.words("button-resume" if paused else "button-pause")
    return [seats.pause.button(label, scene.table, not paused)]


def app_button(scene: Scene) -> list[Button]:
    """Opens the table in the Mini App. Telegram allows it only in a private chat."""
    if scene.bot_info.app_url is None or scene.game_id not in PAGES:
        return []
    page = WebAppInfo(f"{scene.bot_info.app_url}?table={scene.table.id}")
    return [Button(scene.words("button-open-app"), web_app=page)]


def end_button(scene: Scene) -> Button:
    gathering = scene.table.phase is Phase.LOBBY
    label = scene.words("button-close-table" if gathering else "button-end")
    return seats.ask_to_end.button(label, scene.table)
