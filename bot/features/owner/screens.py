import html

from bot.features.owner import actions
from bot.features.owner.announcements import Requests, TroubleNews, WasDown
from bot.features.owner.chart import WeekChart
from bot.framework.screens.dates import day_and_month
from bot.framework.screens.declaring import screen
from bot.framework.screens.names import as_text
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import game_title
from bot.framework.screens.screen import Button, Screen, styled
from games.kit.chat.text import cut, in_rows, lines, paragraphs
from locales.loader import Words
from storage.overview import Listed, Now
from table.calendar import date_of

ON_A_PAGE = 8
REQUESTS_SHOWN = 5
LONGEST_FINDING = 400


@screen(actions.Panel)
async def panel(reader: Reader, message: actions.Panel) -> Screen:
    tx, words, calendar = reader.tx, reader.words, reader.bot_info.calendar
    today, weekdays = calendar.day_of(message.at), words("owner-weekdays").split(", ")
    days = []
    for day in range(today - 6, today + 1):
        played = await tx.overview.finished(*calendar.day_bounds(day))
        days.append((weekdays[date_of(day).weekday()], played.games, played.people))
    (start, _), (_, end) = calendar.day_bounds(today - 6), calendar.day_bounds(today)
    week = await tx.overview.finished(start, end)
    text = paragraphs(
        lines(words("owner-now"), _now(await tx.overview.now(), words)),
        lines(words("owner-week"), words("owner-activity", games=week.games, people=week.people)),
        lines(
            words("owner-is-closed" if await tx.access.is_closed() else "owner-is-open"),
            words("owner-troubled") if await tx.owners.troubles() else "",
        ),
    )
    buttons = [
        *(_to_list(which, words) for which in Listed),
        actions.who_may_play.button(words("button-owner-who")),
        actions.health.button(words("button-owner-health")),
    ]
    rows = in_rows(buttons, 2)
    if waiting := await tx.access_requests.count_waiting():
        label = words("button-owner-requests", count=waiting)
        rows.insert(0, [styled(actions.requests.button(label), "primary")])
    legend = words("owner-chart-games"), words("owner-chart-people")
    return Screen(text, rows, WeekChart(legend, tuple(days)))


@screen(actions.WhoMayPlay)
async def who_may_play(reader: Reader, message: actions.WhoMayPlay) -> Screen:
    words, closed = reader.words, await reader.tx.access.is_closed()
    labels = {
        actions.CLOSED: words("button-owner-closed"),
        actions.OPEN: words("button-owner-open"),
    }
    if not message.new_owner:
        chosen = actions.CLOSED if closed else actions.OPEN
        labels[chosen] = f"✓ {labels[chosen]}"
    rows = [[actions.set_policy.button(label, policy)] for policy, label in labels.items()]
    if message.new_owner:
        text = paragraphs(words("owner-welcome"), words("owner-who"))
        return Screen(text, [*rows, [_add_to_group(reader)]])
    return Screen(words("owner-who"), [*rows, [_to_panel(words)]])


@screen(actions.PolicySet)
async def policy_set(reader: Reader) -> Screen:
    words = reader.words
    policy = words("owner-is-closed" if await reader.tx.access.is_closed() else "owner-is-open")
    rows = [[styled(_add_to_group(reader), "primary")], [_to_panel(words)]]
    return Screen(paragraphs(policy, words("owner-next")), rows)


@screen(actions.Listing)
async def listing(reader: Reader, message: actions.Listing) -> Screen:
    tx, words, which, page = reader.tx, reader.words, Listed(message.which), message.page
    found = await tx.overview.listed(which, page * ON_A_PAGE, ON_A_PAGE + 1)
    rows = []
    for chat_id, name in found[:ON_A_PAGE]:
        banned = await tx.access.is_banned(chat_id)
        label = "🚫 " * banned + (name or str(chat_id))
        rows.append([actions.card.button(label, "", str(chat_id))])
    turns = [("‹", page - 1)] * (page > 0) + [("›", page + 1)] * (len(found) > ON_A_PAGE)
    rows.append([actions.listing.button(label, which, to) for label, to in turns])
    if which is Listed.GROUPS:
        rows.append([_add_to_group(reader)])
    heading = words(f"owner-{which}" if found else f"owner-no-{which}")
    return Screen(heading, [*rows, [_to_panel(words)]])


@screen(actions.Card)
async def card(reader: Reader, message: actions.Card) -> Screen:
    tx, words, chat_id, whom = reader.tx, reader.words, message.chat_id, str(message.chat_id)
    group = chat_id < 0
    name = await tx.overview.name_of(chat_id) or words("owner-unknown")
    heading = lines(f"{'👥' if group else '👤'} <b>{as_text(name)}</b>", f"ID <code>{whom}</code>")
    if deed := message.question:
        question = "owner-ask-ban-group" if group and deed == actions.BAN else f"owner-ask-{deed}"
        yes = styled(actions.carry_out.button(words(f"button-owner-{deed}"), deed, whom), "danger")
        no = actions.card.button(words("button-close"), "", whom)
        return Screen(paragraphs(heading, words(question)), [[yes], [no]])

    standing = await tx.access.standing(*((None, chat_id) if group else (chat_id, None)))
    which = Listed.GROUPS if group else Listed.PEOPLE
    deeds = [actions.LEAVE] if standing.group_served else []
    unban = []
    if standing.owner:
        state, deeds, which = words("owner-is-owner"), [actions.DISMISS], Listed.OWNERS
    elif standing.person_banned or standing.group_banned:
        state = words("owner-is-banned")
        unban.append(actions.carry_out.button(words("button-owner-unban"), actions.UNBAN, whom))
    else:
        state = words("owner-not-in-group" if group else "owner-not-banned")
        if standing.group_served:
            state = _now(await tx.overview.now(chat_id), words)
        deeds.append(actions.BAN)
    asking = [actions.card.button(words(f"button-owner-{deed}"), deed, whom) for deed in deeds]
    back = [_to_panel(words), _to_list(which, words)]
    return Screen(paragraphs(heading, state), [[*asking, *unban], back])


@screen(Requests, ring=True)
async def requests(reader: Reader) -> Screen:
    words, waiting = reader.words, await reader.tx.access_requests.waiting(REQUESTS_SHOWN)
    if not waiting:
        return Screen(words("owner-no-requests"), [[_to_panel(words)]])
    named, rows = [], []
    for number, request in enumerate(waiting, 1):
        whom, which = str(request.chat_id), f"{number}. " * (len(waiting) > 1)
        sign = "👥" if request.chat_id < 0 else "👤"
        named.append(f"{which}{sign} <b>{as_text(request.name)}</b> <code>{whom}</code>")
        allow = actions.answer.button(which + words("button-owner-allow"), actions.ALLOW, whom)
        refuse = actions.answer.button(which + words("button-owner-refuse"), actions.REFUSE, whom)
        rows.append([styled(allow, "success"), refuse])
    if (more := await reader.tx.access_requests.count_waiting() - len(waiting)) > 0:
        named.append(words("owner-more-requests", count=more))
        label = words("button-owner-refuse-all")
        rows.append([actions.answer.button(label, actions.REFUSE_ALL, "")])
    return Screen(lines(words("owner-requests"), *named), [*rows, [_to_panel(words)]])


@screen(actions.HealthReport)
def health(reader: Reader, message: actions.HealthReport) -> Screen:
    """The findings' own text is `doctor`'s, and so in English, like the log."""
    words, verdicts, details = reader.words, [], []
    for subject, text, remedy in message.findings:
        key = f"health-{subject}".replace(" ", "-")
        verdicts.append(f"{'⚠️' if remedy else '✅'} {words(key) if words.has(key) else subject}")
        said = html.escape(cut(f"{subject}: {text}. {remedy or ''}", LONGEST_FINDING), quote=False)
        if remedy:
            verdicts.append(f"<i>{said}</i>")
        else:
            details.append(said.strip())
    backup = words("health-no-backup")
    if message.last_backup:
        calendar = reader.bot_info.calendar
        at = calendar.local(message.last_backup)
        clock = f"{at:%H:%M} {calendar.offset_name(message.last_backup)}"
        backup = words("health-last-backup", day=day_and_month(at.date(), words), time=clock)
    folded = f"<blockquote expandable>{lines(*details)}</blockquote>" if details else ""
    again = actions.health.button(words("button-owner-check-again"))
    text = paragraphs(lines(words("health"), *verdicts), backup, folded)
    return Screen(text, [[_to_panel(words), again]])


@screen(TroubleNews)
def trouble(reader: Reader, message: TroubleNews) -> Screen:
    words, key = reader.words, f"trouble-{message.trouble}"
    if message.over:
        return Screen(words(f"{key}-over"))
    return Screen(words(key), [[actions.health.button(words("button-owner-health"))]], ring=True)


@screen(WasDown, ring=True)
def was_down(reader: Reader, message: WasDown) -> Screen:
    hours, minutes = divmod(message.minutes, 60)
    return Screen(reader.words("trouble-was-down", hours=hours, minutes=minutes))


def _now(now: Now, words: Words) -> str:
    games = (
        f"{game_title(game, words)}: {words('owner-activity', games=at.games, people=at.people)}"
        for game, at in now.by_game.items()
    )
    lobbies = words("owner-lobbies", count=now.lobbies) if now.lobbies else ""
    return lines(*games, lobbies) or words("owner-nothing-now")


def _add_to_group(reader: Reader) -> Button:
    return Button(reader.words("button-owner-add-to-group"), url=reader.bot_info.group_link)


def _to_panel(words: Words) -> Button:
    return actions.panel.button(words("button-owner-panel"))


def _to_list(which: Listed, words: Words) -> Button:
    return actions.listing.button(words(f"button-owner-{which}"), which, 0)
