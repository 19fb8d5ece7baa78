"""What the bot and its painter cost when they send all that Telegram allows."""

from benchmarks.speed.club import open_club
from playground.files import Upload

QUOTA = 30  # messages a second


async def full_quota(report, tables=100, seconds=40):
    """the real limits, pictures in every chat, more moves than the quota can show"""
    async with open_club(tables) as club:
        await club.impose_the_limits()
        stretch = await club.measure(gap=8, seconds=seconds, warm_up=10)
    messages = [call for call in stretch.calls if call.method.startswith(("send", "edit"))]
    pictures = sum(any(isinstance(v, Upload) for v in c.params.values()) for c in messages)
    in_words = sum(call.method in ("sendMessage", "editMessageText") for call in messages)
    report.figure("messages a second", len(messages) / seconds)
    report.figure("pictures a second", pictures / seconds)
    report.figure("messages that went as text", in_words)
    report.figure("the bot's share of one core", 100 * stretch.cpu_seconds / seconds, "%")
    report.figure("its painter's share", 100 * stretch.workers_cpu_seconds / seconds, "%")
    a_message = (stretch.cpu_seconds + stretch.workers_cpu_seconds) / len(messages)
    report.figure(f"both, at {QUOTA} messages a second", 100 * QUOTA * a_message, "%", most=66.7)
