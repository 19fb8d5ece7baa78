"""Drafts of the messages that belong to no table."""

from bot.drafts.draft import Draft, Order
from bot.screens import welcome
from bot.screens.scene import new_game_button
from bot.screens.screen import Screen


async def remark(order: Order) -> Draft:
    facts = order.owed.facts
    rows = [[new_game_button(order.words)]] if facts.get("offer_game") else []
    return Draft(Screen(order.words(facts["key"], **facts["facts"]), rows))


async def hello(order: Order) -> Draft:
    return Draft(welcome.hello(order.words))


async def home(order: Order) -> Draft:
    return Draft(welcome.home(order.house, order.words, order.words(order.owed.facts["opening"])))


async def help_(order: Order) -> Draft:
    return Draft(welcome.help_screen(order.house, order.words, order.private))


async def rules(order: Order) -> Draft:
    game, more = order.owed.facts["game"], order.owed.facts["more"]
    if game is None:
        return Draft(welcome.which_rules(order.house, order.words))
    return Draft(welcome.rules(order.house, order.words, game, more, order.private))


async def language(order: Order) -> Draft:
    return Draft(welcome.which_language(order.house, order.words, order.private))


async def solo(order: Order) -> Draft:
    game, opponents = order.owed.facts["game"], order.owed.facts["opponents"]
    newcomer = bool(await order.tx.people.newcomers([order.owed.chat_id], game))
    return Draft(welcome.solo_setup(order.house, order.words, game, opponents, newcomer))
