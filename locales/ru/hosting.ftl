## Those who are turned away

error-banned = Владелец закрыл вам доступ к этому боту. /privacy и /forget по-прежнему работают.
error-banned-group = Владелец закрыл этой группе доступ к боту.
error-not-invited = Извините, это бот закрытого клуба. Если вы в группе клуба, отправьте там /help и возвращайтесь.
error-group-not-invited = Извините, это бот закрытого клуба. Он заработает в группе, когда его владелец отправит здесь /help, не анонимно.

## Reporting a problem

report-key = Сообщить о проблеме
page-report = { report-key }
report-ask = Что пошло не так? Ответьте на это сообщение, до { $most } знаков. Владелец бота получит ответ с вашим именем.
report-about-game = Я добавлю, что речь об игре { $game }.
report-in-private = Расскажите в личном чате, что пошло не так.
report-sent = Спасибо. Передаю владельцу бота.
error-report-no-owner = У этого бота не указан владелец, и сообщение некому передать. Напишите тому, кто его запустил.
error-report-too-many = От одного человека я принимаю до { $most } сообщений в сутки. Прежние уже переданы.

## The console

command-admin = Пульт владельца
admin-totals = Людей: { $people } · групп: { $groups }
admin-now =
    <b>Сейчас</b>
    Столов: { $tables } · росписей вживую: { $sheets }
    Наборов: { $lobbies } · турниров: { $tournaments }
admin-queue = Ожидание в очереди: { $seconds } с · сообщений в ней: { $waiting }
admin-counts = Ошибок за сутки: { $errors } · обращений: { $reports }
admin-backup = Последняя копия: { $when }, { $size } МБ
admin-no-backup = Резервной копии ещё нет
admin-backup-failed = ⚠️ Последняя попытка не удалась: { $why }
admin-disk = Свободно на диске: { $free } МБ
admin-chart = Сыгранное за { $days } дней
admin-chart-people = Люди · сегодня { $today }
admin-chart-groups = Группы · сегодня { $today }
admin-chart-games = Игры · сегодня { $today }
admin-page-playing = Сейчас играют
admin-page-errors = Ошибки
admin-page-people = Люди
admin-page-groups = Группы
admin-page-reports = Обращения
admin-page-bans = Баны
admin-page-announce = Объявление
admin-refresh = Обновить
admin-empty = Здесь пусто.
admin-online = онлайн, мест: { $seats }
admin-live = вживую, мест: { $seats }
admin-errors-about = Подробности — в логе. Текст ошибки не показывается: в нём могут быть чьи-то карты.
admin-report = <b>Проблема</b> · { $when }
admin-report-game = Игра <code>{ $id }</code>
admin-report-author = Кто написал

## Bans

admin-how-to-ban = Можно также отправить /ban или /unban с id или @ником.
admin-ban = 🚫 Забанить
admin-ban-user = Бан закроет этому человеку чат и приложение. За него доиграет бот, а остальные продолжат игру.
admin-ban-group = После бана я перестану отвечать в этой группе, а наборы в ней закроются. Начатые игры доиграют в личных чатах.
admin-is-banned = В бане.
admin-lift = Снять бан
admin-lift-named = Снять бан: { $name }
admin-lifted = Бан снят.
admin-forgotten = стёртый №{ $ban }
error-admin-whom = Добавьте один id или @ник, например /ban 123456789. Люди и группы с их id есть в /admin.
error-admin-unknown-username = Я не знаю никого с таким ником. Укажите id: они есть в /admin.
error-admin-shared-username = Этот ник был у нескольких аккаунтов. Укажите id: они есть в /admin.
error-admin-is-owner = Владельца забанить нельзя.
error-admin-not-banned = Такого бана нет.

## Announcements

admin-announce-ask = Ответьте текстом объявления, до { $most } знаков. Перед отправкой я его покажу.
admin-preview = <b>Ещё не отправлено.</b> Выглядеть будет так:
admin-to-people = Отправить людям: { $count }
admin-to-groups = Отправить в группы: { $count }
admin-discard = Не отправлять
admin-stop = Остановить
admin-broadcast-sending = Объявление рассылается. Доставлено: { $delivered }.
admin-broadcast-left = Осталось: { $left }.
admin-broadcast-sent = Объявление разослано. Доставлено: { $delivered }.
admin-broadcast-stopped = Объявление остановлено. Доставлено: { $delivered }.
error-admin-still-announcing = Ещё рассылается другое объявление. Дождитесь его или остановите в /admin.

## Alerts

admin-alert-backup =
    ⚠️ <b>Резервная копия не сделана.</b> Буду пробовать ещё.
    { $why }
admin-alert-disk = ⚠️ <b>Диск почти заполнен:</b> осталось { $free } МБ. Освободите место, иначе игры встанут.
admin-alert-storage = ⚠️ <b>Не могу писать в базу данных,</b> игры и их часы стоят. На диске свободно { $free } МБ. Освободите место или запустите <code>kozyr doctor</code>.
admin-alert-damage = ⚠️ <b>Повреждён стол, роспись, турнир или сезон:</b> id <code>{ $id }</code>. Запись отложена, остальные игры идут. Запустите <code>kozyr doctor</code>.
admin-alert-errors = ⚠️ <b>Ошибки повторяются:</b> { $count } за { $minutes } минут. Последняя — <code>{ $place }</code>. Смотрите /admin и лог.
