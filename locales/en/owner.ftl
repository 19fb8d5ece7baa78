# Who may play, the owner's panel, and what the bot tells its owner.

refused-bot-closed = Sorry, this bot is only for its owner's family and friends.
refused-group-not-served = Sorry, this bot's owner has not allowed games in this group. You can ask them to.
refused-banned = This bot's owner has banned you from playing.
refused-owner-not-banned = An owner cannot be banned. Remove them from the owners first.
button-ask-to-play = 🙋 Ask to play
access-asked = I will pass your request to the owner, and write here when there is an answer.
access-asked-before = You can ask only once.
access-allowed = You may play here. Welcome!
access-refused = Sorry, the owner has said no.
privacy-owner = The owner's panel shows your name and id, groups' titles and the number of games, but no cards and nobody else's games. If you are banned, I keep your id even after /forgetme. If you ask to play, I keep your name until the answer, and after a refusal only your id and language.
forgetting-owner = You will also stop being this bot's owner.

owner-link-gone = This link no longer works.
owner-welcome = 🔑 You are now this bot's owner.
owner-who =
    <b>Who may play?</b>
    <b>Only my people</b>: the groups that I am in now or that you add me to, their members, and whoever they invite by a link. Others can ask you.
    <b>Anyone</b>: everybody who finds me.
owner-is-open = 🌍 Anyone may play.
owner-is-closed = 🔒 Only your people may play.
owner-next = Add me to a group to play there. /owner opens your panel at any time.
owner-usage =
    /owner opens the panel.
    <code>/owner open</code> or <code>/owner closed</code> says who may play.
    <code>/owner ban ID</code> and <code>/owner unban ID</code> take the Telegram id of a person or a group, which is a number.
owner-resigned = You are no longer an owner. Running <code>igroteka owner</code> on the bot's computer makes a new link.

owner-now = <b>Now</b>
owner-nothing-now = Nobody is playing.
owner-lobbies = Tables waiting for players: { $count }
owner-week = <b>The last 7 days</b>
owner-activity = { $games ->
        [one] { $games } game
       *[other] { $games } games
    }, { $people ->
        [one] { $people } person
       *[other] { $people } people
    }
owner-troubled = ⚠️ Something needs you: see Health.
owner-weekdays = Mon, Tue, Wed, Thu, Fri, Sat, Sun
owner-chart-games = Games
owner-chart-people = People

owner-groups = <b>Groups</b>. Those that played recently are at the top.
owner-no-groups = I am in no group yet.
owner-people = <b>People</b>. Those who played recently are at the top.
owner-no-people = Nobody is here.
owner-no-owners = Nobody is here.
owner-bans = <b>Banned</b>
owner-no-bans = Nobody is banned.
owner-owners =
    <b>Owners</b>
    For another, run <code>igroteka owner</code> on the bot's computer and pass on the link.
owner-unknown = Name unknown
owner-is-owner = 🔑 An owner of this bot.
owner-is-banned = 🚫 Banned.
owner-not-banned = Not banned.
owner-not-in-group = I do not play in this group.
owner-ask-ban = Ban this person? A stand-in will finish their games with other people, and their games alone will end.
owner-ask-ban-group = Ban this group? Games under way will finish in private chats, but a tournament will end at once.
owner-ask-leave = Shall I leave this group? Games under way will finish in private chats.
owner-ask-dismiss = Remove this owner? Only a new link from <code>igroteka owner</code> brings them back.
owner-cannot-leave = Telegram did not let me leave. Try again in a minute.

owner-requests = <b>Asking to play</b>
owner-more-requests = …and { $count } more.
owner-no-requests = Nobody is waiting for an answer.
owner-allowed = Allowed.
owner-refused = Refused.
owner-answered-before = This request has been answered already.

button-owner-panel = 🔑 Owner's panel
button-owner-add-to-group = 👥 Add to a group
button-owner-closed = 🔒 Only my people
button-owner-open = 🌍 Anyone
button-owner-groups = 👥 Groups
button-owner-people = 👤 People
button-owner-bans = 🚫 Banned
button-owner-owners = 🔑 Owners
button-owner-who = 🚪 Who may play
button-owner-health = 🩺 Health
button-owner-check-again = Check again
button-owner-requests = 🙋 Asking to play: { $count }
button-owner-ban = Ban
button-owner-unban = Unban
button-owner-leave = Leave
button-owner-dismiss = Remove this owner
button-owner-allow = Allow
button-owner-refuse = Refuse
button-owner-refuse-all = Refuse all

health = <b>Health</b>
health-token = Token
health-telegram = Connection to Telegram
health-groups = Joining groups
health-webhook = Receiving messages
health-mini-app = Mini App
health-main-mini-app = Mini App in groups
health-backups = Backups
health-database = Database
health-last-backup = The last backup: { $day }, { $time }
health-no-backup = I have made no backup.

trouble-backup = ⚠️ The daily backup has failed. Games go on, and I try again every hour. Check that the disk has room and that I may write to the folder <code>backups</code>. Health names the cause.
trouble-backup-over = ✅ Backups work again.
trouble-disk = ⚠️ My disk is nearly full. Free some space on it: once it is full, games will stand still.
trouble-disk-over = ✅ My disk has room again.
trouble-address = ⚠️ The Mini App's address has stopped answering. Games go on in the chat. Restart your tunnel or proxy; if its address has changed, put the new one in <code>IGROTEKA_APP_URL</code> and restart me.
trouble-address-over = ✅ The Mini App's address answers again.
trouble-errors = ⚠️ I keep running into errors, so some games may not work. Look at Health, and restart me. If that does not help, send the lines marked ERROR in my log to Igroteka's authors.
trouble-errors-over = ✅ There has been no error for an hour.
trouble-was-down = I am back after { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    } away. Nobody's clock ran meanwhile. If you did not stop me, check my computer's power and network, and that it does not go to sleep.
