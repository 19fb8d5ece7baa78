from bot.features.daily import actions as daily
from bot.features.guests import actions as guests
from bot.features.history import actions as history
from bot.features.invitations import actions as invitations
from bot.features.my_games import actions as my_games
from bot.features.new_game.actions import new_game_button
from bot.features.owner import actions as owner
from bot.features.privacy import actions as privacy
from bot.features.rules import actions as rules
from bot.features.settings import actions as settings
from bot.features.solo import actions as solo
from bot.features.standings import actions as standings
from bot.features.tournament import actions as tournament
from bot.features.welcome import actions
from bot.framework.message_kinds import Remark
from bot.framework.routing.context import InPrivate
from bot.framework.screens.declaring import screen
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import game_title
from bot.framework.screens.screen import Button, Screen, styled
from games.kit.chat.text import in_rows, lines, paragraphs


@screen(InPrivate)
def in_private(reader: Reader, message: InPrivate) -> Screen:
    words, link = reader.words, reader.bot_info.link(message.payload)
    button = Button(words("button-open-chat"), url=link, style="primary")
    return Screen(words("in-private"), [[button]])


@screen(Remark)
def remark(reader: Reader, message: Remark) -> Screen:
    rows = [[new_game_button(reader.words)]] if message.offer_game else []
    return Screen(reader.words(message.key, **message.facts), rows)


@screen(actions.Hello)
def hello(reader: Reader) -> Screen:
    words = reader.words
    rows = [
        [new_game_button(words)],
        [actions.help_.button(words("button-help")), settings.language_button(words)],
    ]
    return Screen(words("hello"), rows)


@screen(actions.Home)
async def home(reader: Reader, message: actions.Home) -> Screen:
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
        [actions.help_.button(words("button-help")), settings.language_button(words)],
    ]
    if await reader.tx.owners.has(reader.chat_id):
        rows.append([owner.panel.button(words("button-owner-panel"))])
    return Screen(paragraphs(words(message.opening), *pitches, words("home-choose")), rows)


@screen(actions.Help)
def help_screen(reader: Reader) -> Screen:
    words = reader.words
    buttons = [new_game_button(words), rules.rules.button(words("button-rules"))]
    if reader.private:
        buttons += [
            my_games.my_games.button(words("button-my-games")),
            history.history.button(words("button-history")),
            standings.stats.button(words("button-stats")),
        ]
    else:
        buttons += [
            tournament.open_tournament.button(words("button-tournament")),
            standings.top.button(words("button-top")),
            privacy.privacy.button(words("button-privacy")),
            settings.language_button(words),
        ]
    buttons.append(settings.settings.button(words("button-settings")))
    text = words("help-in-private" if reader.private else "help-in-a-group")
    return Screen(paragraphs(text, words("help-commands")), in_rows(buttons, 2))
