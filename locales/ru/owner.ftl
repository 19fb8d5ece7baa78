# Кому можно играть, панель владельца и то, о чём бот ему сообщает.

refused-bot-closed = Извините, этот бот только для семьи и друзей владельца.
refused-group-not-served = Извините, для игр в этой группе нужно разрешение владельца бота. О нём можно попросить.
refused-banned = По решению владельца бота вам нельзя здесь играть.
refused-owner-not-banned = Владельца нельзя заблокировать. Сначала уберите его из владельцев.
button-ask-to-play = 🙋 Попросить доступ
access-asked = Я передам вашу просьбу владельцу и напишу сюда, когда будет ответ.
access-asked-before = Попросить можно только один раз.
access-allowed = Вам можно играть. Добро пожаловать!
access-refused = К сожалению, ваша просьба отклонена.
privacy-owner = В панели владельца видны ваше имя и идентификатор, названия групп и число партий, но не карты и не чужие партии. При блокировке я храню ваш идентификатор даже после /forgetme. Если вы просите доступ, я храню ваше имя до ответа, а после отказа — только идентификатор и язык.
forgetting-owner = Вы также перестанете быть владельцем этого бота.

owner-link-gone = Эта ссылка больше не действует.
owner-welcome = 🔑 Теперь вы владелец этого бота.
owner-who =
    <b>Кому можно играть?</b>
    <b>Только своим</b>: группам, где я уже есть или куда вы меня добавите, их участникам и тем, кого они пригласят по ссылке. Остальные могут попросить у вас доступ.
    <b>Всем</b>: любому, кто меня найдёт.
owner-is-open = 🌍 Играть можно всем.
owner-is-closed = 🔒 Играть можно только своим.
owner-next = Добавьте меня в группу, чтобы играть в ней. Панель всегда открывается командой /owner.
owner-usage =
    /owner открывает панель.
    <code>/owner open</code> пускает всех, <code>/owner closed</code> — только своих.
    <code>/owner ban ID</code> блокирует, <code>/owner unban ID</code> снимает блокировку. ID — числовой идентификатор человека или группы в Telegram.
owner-resigned = Вы больше не владелец. Новую ссылку выдаёт команда <code>igroteka owner</code> на компьютере бота.

owner-now = <b>Сейчас</b>
owner-nothing-now = Никто не играет.
owner-lobbies = Столов в ожидании игроков: { $count }
owner-week = <b>За последние 7 дней</b>
owner-activity = { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    }, { $people ->
        [one] { $people } игрок
        [few] { $people } игрока
       *[many] { $people } игроков
    }
owner-troubled = ⚠️ Нужна ваша помощь: откройте «Состояние».
owner-weekdays = Пн, Вт, Ср, Чт, Пт, Сб, Вс
owner-chart-games = Партии
owner-chart-people = Игроки

owner-groups = <b>Группы</b>. Сверху те, где играли недавно.
owner-no-groups = Меня пока нет ни в одной группе.
owner-people = <b>Люди</b>. Сверху те, кто играл недавно.
owner-no-people = Здесь никого нет.
owner-no-owners = Здесь никого нет.
owner-bans = <b>Блокировки</b>
owner-no-bans = Блокировок нет.
owner-owners =
    <b>Владельцы</b>
    Чтобы добавить ещё одного, выполните <code>igroteka owner</code> на компьютере бота и передайте ссылку.
owner-unknown = Имя неизвестно
owner-is-owner = 🔑 Владелец этого бота.
owner-is-banned = 🚫 Доступ заблокирован.
owner-not-banned = Блокировки нет.
owner-not-in-group = В этой группе я не играю.
owner-ask-ban = Заблокировать этого человека? Партии с другими людьми за него доиграет компьютер, а одиночные закончатся.
owner-ask-ban-group = Заблокировать эту группу? Начатые партии можно будет доиграть в личных чатах, а турнир закончится сразу.
owner-ask-leave = Мне выйти из этой группы? Начатые партии можно будет доиграть в личных чатах.
owner-ask-dismiss = Убрать этого владельца? Вернуть его можно только по новой ссылке от команды <code>igroteka owner</code>.
owner-cannot-leave = Выйти из группы не получилось. Попробуйте через минуту.

owner-requests = <b>Просят доступ</b>
owner-more-requests = …и ещё { $count }.
owner-no-requests = Ответа никто не ждёт.
owner-allowed = Доступ открыт.
owner-refused = Просьба отклонена.
owner-answered-before = На эту просьбу уже ответили.

button-owner-panel = 🔑 Панель бота
button-owner-add-to-group = 👥 Добавить в группу
button-owner-closed = 🔒 Только своим
button-owner-open = 🌍 Всем
button-owner-groups = 👥 Группы
button-owner-people = 👤 Люди
button-owner-bans = 🚫 Блокировки
button-owner-owners = 🔑 Владельцы
button-owner-who = 🚪 Доступ
button-owner-health = 🩺 Состояние
button-owner-check-again = Обновить
button-owner-requests = 🙋 Просят доступ: { $count }
button-owner-ban = Заблокировать
button-owner-unban = Разблокировать
button-owner-leave = Выйти
button-owner-dismiss = Убрать из владельцев
button-owner-allow = Разрешить
button-owner-refuse = Отказать
button-owner-refuse-all = Отказать всем

health = <b>Состояние</b>
health-token = Токен
health-telegram = Связь с Telegram
health-groups = Добавление в группы
health-webhook = Приём сообщений
health-mini-app = Мини-приложение
health-main-mini-app = Мини-приложение в группах
health-backups = Резервные копии
health-database = База данных
health-last-backup = Последняя резервная копия: { $day }, { $time }
health-no-backup = Резервных копий у меня нет.

trouble-backup = ⚠️ Не удалось сделать ежедневную резервную копию. Игры идут, а я повторяю попытку каждый час. Проверьте, есть ли место на диске и можно ли мне писать в папку <code>backups</code>. Причину покажет «Состояние».
trouble-backup-over = ✅ Резервные копии снова создаются.
trouble-disk = ⚠️ На моём диске почти не осталось места. Освободите его: когда диск заполнится, игры остановятся.
trouble-disk-over = ✅ На моём диске снова есть место.
trouble-address = ⚠️ Адрес мини-приложения перестал отвечать. В чате игры идут. Перезапустите туннель или прокси; если адрес изменился, впишите новый в <code>IGROTEKA_APP_URL</code> и перезапустите меня.
trouble-address-over = ✅ Адрес мини-приложения снова отвечает.
trouble-errors = ⚠️ У меня одна ошибка за другой, и часть игр может не работать. Откройте «Состояние» и перезапустите меня. Если не поможет, отправьте авторам Игротеки строки с пометкой ERROR из моего журнала.
trouble-errors-over = ✅ Ошибок нет уже час.
trouble-was-down = Я снова на связи. Перерыв длился { $hours ->
        [0] { $minutes } мин
       *[other] { $hours } ч { $minutes } мин
    }, и часы игроков в это время стояли. Если вы меня не останавливали, проверьте питание и сеть моего компьютера и не уходит ли он в сон.
