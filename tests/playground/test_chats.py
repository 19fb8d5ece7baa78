import pytest
from telegram import BotCommand, BotCommandScopeAllGroupChats, Update
from telegram.error import BadRequest, ChatMigrated, Forbidden

from playground.errors import Impossible
from tests.playground.scene import family, picture


async def test_privacy_mode_hides_talk_and_promises_bare_commands_to_the_last_bot():
    async with family() as s:
        for text in ("hello", "/newgame", "/a@OtherBot", "/b@igrotekabot"):
            s.anna.say(s.group, text)
        assert await s.heard() == ["/b@igrotekabot"]
        await s.bot.send_message(s.group.id, "hi")
        s.anna.say(s.group, "a reply", reply_to=s.group.last)
        s.anna.say(s.group, "/newgame")
        s.group.other_bot_says("me too")
        s.anna.say(s.group, "/join")
        assert await s.heard() == ["a reply", "/newgame"]
        s.group.promote_bot()
        await s.updates()
        s.anna.say(s.group, "hello")
        assert await s.heard() == ["hello"]


async def test_a_dm_is_open_only_between_start_and_block():
    async with family() as s:
        with pytest.raises(Forbidden, match="can't initiate"):
            await s.bot.send_message(s.boris.id, "x")
        s.anna.block()
        assert (await s.updates())[0].my_chat_member.new_chat_member.status == "kicked"
        with pytest.raises(Forbidden, match="blocked by the user"):
            await s.bot.send_message(s.anna.id, "x")
        s.anna.say(s.anna.dm, "/start")
        await s.bot.send_message(s.anna.id, "x")
        s.anna.delete_account()
        with pytest.raises(Forbidden, match="deactivated"):
            await s.bot.send_message(s.anna.id, "x")
        with pytest.raises(BadRequest, match="Chat not found"):
            await s.bot.send_message(1, "x")


async def test_a_bot_can_lose_photos_its_voice_and_its_place():
    async with family() as s:
        s.group.forbid_photos()
        with pytest.raises(BadRequest, match="rights to send photos"):
            await s.bot.send_photo(s.group.id, picture())
        await s.bot.send_message(s.group.id, "x")
        s.group.mute_bot()
        assert not (await s.updates())[0].my_chat_member.new_chat_member.can_send_messages
        with pytest.raises(BadRequest, match="rights to send text messages"):
            await s.bot.send_message(s.group.id, "x")
        s.anna.remove_bot(s.group)
        _, notice = await s.updates()
        assert notice.message.left_chat_member.id == s.bot.id
        with pytest.raises(Forbidden, match="kicked from the group chat"):
            await s.bot.send_message(s.group.id, "x")


async def test_an_upgrade_changes_the_id_and_voids_old_messages():
    async with family() as s:
        old = await s.bot.send_message(s.group.id, "x")
        s.group.upgrade()
        before, _, after = await s.updates()
        assert before.message.migrate_to_chat_id == s.group.id != old.chat_id
        assert after.message.migrate_from_chat_id == old.chat_id
        with pytest.raises(ChatMigrated) as moved:
            await s.bot.send_message(old.chat_id, "y")
        assert moved.value.new_chat_id == s.group.id
        for chat_id in (old.chat_id, s.group.id):
            with pytest.raises(BadRequest, match="to edit not found"):
                await s.bot.edit_message_text("y", chat_id, old.id)


async def test_topics_hold_their_messages_until_closed_or_deleted():
    async with family(forum=True) as s:
        topic = s.group.add_topic("Games")
        s.anna.say(s.group, "/newgame@IgrotekaBot", thread=topic)
        heard = (await s.updates())[-1].message
        assert heard.is_topic_message and heard.reply_to_message.forum_topic_created
        await s.bot.send_message(s.group.id, "x", message_thread_id=heard.message_thread_id)
        assert s.group.last.thread == topic
        s.group.close_topic(topic)
        with pytest.raises(BadRequest, match="Topic_closed"):
            await s.bot.send_message(s.group.id, "x", message_thread_id=topic)
        s.group.delete_topic(topic)
        with pytest.raises(BadRequest, match="thread not found"):
            await s.bot.send_message(s.group.id, "x", message_thread_id=topic)


async def test_a_reply_in_a_supergroup_has_a_thread_that_is_no_topic():
    async with family() as s:
        s.group.upgrade(announce=False)
        sent = await s.bot.send_message(s.group.id, "x")
        s.anna.say(s.group, "y", reply_to=s.group.last)
        [update] = await s.updates()
        assert update.message.message_thread_id == sent.id
        assert not update.message.is_topic_message


async def test_not_every_sender_is_a_person_and_an_edit_is_no_message():
    async with family() as s:
        s.anna.say(s.group, "/a@IgrotekaBot", anonymously=True)
        s.anna.edit(s.anna.say(s.group, "/b@IgrotekaBot", as_channel=True), "/c@IgrotekaBot")
        admin, channel, edit = await s.updates()
        assert (admin.effective_user.id, admin.message.sender_chat.id) == (1087968824, s.group.id)
        assert channel.effective_user.id == 136817688
        assert (edit.message, edit.edited_message.text) == (None, "/c@IgrotekaBot")


async def test_members_come_and_go_and_only_an_admin_bot_gets_chat_member():
    async with family() as s:
        await s.updates(allowed_updates=Update.ALL_TYPES)
        s.boris.leave(s.group)
        assert [u.message.left_chat_member.id for u in await s.updates()] == [s.boris.id]
        assert (await s.bot.get_chat_member(s.group.id, s.boris.id)).status == "left"
        s.boris.join(s.group)
        s.group.promote_bot()
        await s.updates()
        s.anna.ban(s.group, s.boris)
        assert (await s.updates())[0].chat_member.new_chat_member.status == "kicked"
        with pytest.raises(Impossible):
            s.boris.say(s.group, "let me in")
        assert (await s.bot.get_chat_administrators(s.group.id))[0].user.id == s.anna.id
        assert (await s.bot.get_chat(s.group.id)).title == "Family"


async def test_menus_and_descriptions_follow_scope_and_language():
    async with family() as s:
        groups = BotCommandScopeAllGroupChats()
        await s.bot.set_my_commands([("help", "Help")])
        await s.bot.set_my_commands([("join", "Join")], groups)
        await s.bot.set_my_commands([("join", "Сесть")], groups, "ru")
        await s.bot.set_my_description("Игры", "ru")
        await s.bot.set_my_short_description("Games")
        places = [(s.anna, s.group), (s.boris, s.group), (s.anna, s.anna.dm)]
        menus = [s.telegram.profile.menu(*place)[0]["description"] for place in places]
        assert menus == ["Сесть", "Join", "Help"]
        assert await s.bot.get_my_commands(groups, "ru") == (BotCommand("join", "Сесть"),)
        assert (await s.bot.get_my_description("ru")).description == "Игры"
        assert (await s.bot.get_my_short_description()).short_description == "Games"
        with pytest.raises(BadRequest, match="command_invalid"):
            await s.bot.set_my_commands([("New-Game", "x")])
        with pytest.raises(BadRequest):
            await s.bot.set_my_short_description("x" * 121)
