from bot.features.owner.actions import health
from bot.features.troubles.announcements import Trouble, TroubleNews, WasDown
from bot.framework.screens.declaring import screen
from bot.framework.screens.reader import Reader
from bot.framework.screens.screen import Screen

BEGUN_AND_OVER = {
    Trouble.BACKUP: ("trouble-backup", "trouble-backup-over"),
    Trouble.DISK: ("trouble-disk", "trouble-disk-over"),
    Trouble.ADDRESS: ("trouble-address", "trouble-address-over"),
    Trouble.ERRORS: ("trouble-errors", "trouble-errors-over"),
}


@screen(TroubleNews)
def trouble(reader: Reader, message: TroubleNews) -> Screen:
    words = reader.words
    begun, over = BEGUN_AND_OVER[Trouble(message.trouble)]
    if message.over:
        return Screen(words(over))
    return Screen(words(begun), [[health.button(words("button-owner-health"))]], ring=True)


@screen(WasDown, ring=True)
def was_down(reader: Reader, message: WasDown) -> Screen:
    words, (hours, minutes) = reader.words, divmod(message.minutes, 60)
    return Screen(words("trouble-was-down", hours=hours, minutes=minutes))
