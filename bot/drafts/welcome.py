"""Drafts of the messages that belong to no table."""

from bot.drafts.draft import Draft, RenderContext
from bot.screens import welcome
from bot.screens.scene import new_game_button
from bot.screens.screen import Screen


async def remark(context: RenderContext) -> Draft:
    facts = context.pending.facts
    rows = [[new_game_button(context.words)]] if facts.get("offer_game") else []
    return Draft(Screen(context.words(facts["key"], **facts["facts"]), rows))


async def hello(context: RenderContext) -> Draft:
    return Draft(welcome.hello(context.words))


async def home(context: RenderContext) -> Draft:
    return Draft(
        welcome.home(
            context.bot_info, context.words, context.words(context.pending.facts["opening"])
        )
    )


async def help_(context: RenderContext) -> Draft:
    return Draft(welcome.help_screen(context.bot_info, context.words, context.private))


async def rules(context: RenderContext) -> Draft:
    game, more = context.pending.facts["game"], context.pending.facts["more"]
    if game is None:
        return Draft(welcome.which_rules(context.bot_info, context.words))
    return Draft(welcome.rules(context.bot_info, context.words, game, more, context.private))


async def language(context: RenderContext) -> Draft:
    return Draft(welcome.which_language(context.bot_info, context.words, context.private))


async def solo(context: RenderContext) -> Draft:
    game, opponents = context.pending.facts["game"], context.pending.facts["opponents"]
    newcomer = bool(await context.tx.people.newcomers([context.pending.chat_id], game))
    return Draft(welcome.solo_setup(context.bot_info, context.words, game, opponents, newcomer))
