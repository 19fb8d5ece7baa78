"""Members of a group as the Bot API describes them, and the senders who are not people."""

from playground.errors import Json

PRESENT = ("creator", "administrator", "member")
ADMINS = ("creator", "administrator")

ANONYMOUS_ADMIN: Json = {
    "id": 1087968824,
    "is_bot": True,
    "first_name": "Group",
    "username": "GroupAnonymousBot",
}
CHANNEL_SENDER: Json = {
    "id": 136817688,
    "is_bot": True,
    "first_name": "Channel",
    "username": "Channel_Bot",
}
OTHER_BOT: Json = {"id": 7000000002, "is_bot": True, "first_name": "Other", "username": "OtherBot"}
CHANNEL: Json = {"id": -1009000000001, "type": "channel", "title": "News"}

ADMIN_RIGHTS = (
    "can_manage_chat",
    "can_delete_messages",
    "can_manage_video_chats",
    "can_restrict_members",
    "can_promote_members",
    "can_change_info",
    "can_invite_users",
    "can_pin_messages",
    "can_post_stories",
    "can_edit_stories",
    "can_delete_stories",
    "can_send_welcome_messages",
)
MEMBER_RIGHTS = (
    "can_send_messages",
    "can_send_audios",
    "can_send_documents",
    "can_send_photos",
    "can_send_videos",
    "can_send_video_notes",
    "can_send_voice_notes",
    "can_send_polls",
    "can_send_other_messages",
    "can_add_web_page_previews",
    "can_react_to_messages",
    "can_edit_tag",
    "can_change_info",
    "can_invite_users",
    "can_pin_messages",
    "can_manage_topics",
)


def describe(user: Json, status: str) -> Json:
    member: Json = {"status": status, "user": user}
    if status in ADMINS:
        member["is_anonymous"] = False
    if status == "administrator":
        member.update(dict.fromkeys(ADMIN_RIGHTS, True), can_be_edited=False)
    if status == "kicked":
        member["until_date"] = 0
    return member


def restricted(user: Json, *, text: bool, photos: bool) -> Json:
    rights = {**dict.fromkeys(MEMBER_RIGHTS, text), "can_send_photos": text and photos}
    return {"status": "restricted", "user": user, "is_member": True, "until_date": 0, **rights}
