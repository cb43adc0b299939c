
## Asking for a file

import-title = 📥 Старые результаты: { $club }
import-own-games = мои игры
import-how =
    Я читаю XLSX и CSV до { $megabytes } МБ и { $games } игр, свои выгрузки и такие строки:
    <code>12.03.2011 Аня 412, Боря 230, Вера -40</code>
    Сначала покажу, что получилось. Загрузку можно отменить в любой момент.
import-reply-here = Пришлите файл или строки ответом на это сообщение.
import-send-here = Пришлите файл сюда или строки ответом на это сообщение.
import-into-private = Чтобы загрузить в клуб, сначала напишите /import в его группе.
import-in-private = Прислать в личку
import-earlier = Прошлые загрузки

## The preview

import-reading = ⏳ Читаю файл…
import-which-club = Чьи это результаты? Если вашего клуба нет в списке, сначала напишите /import в его группе.
import-order-dmy = Сначала день: 3/4 — 3 апреля
import-order-mdy = Сначала месяц: 3/4 — 4 марта
import-new-games = Новых игр: { $count }
import-known = Уже есть, второй раз не добавлю: { $count }
import-strange-kinds = Этих игр я не знаю, они пойдут как выбранная вами: { $kinds }
import-partners = Партнёры — те, у кого равный итог (он делится на двоих), а иначе 1-й играет с 3-м.
import-undated = В файле нет даты. Если день другой, пришлите его с подписью вроде <code>/import 12.03.2011</code>.
import-new-name = новое имя
import-unticked = не учитывается
import-left-out = Пропущено: { $count }
import-check = Пока ничего не записано. Проверьте имена и загружайте.
import-pick-game = Пока ничего не записано. Во что играли?
import-nothing-to-add = Добавлять нечего.
import-key-games = Игры
import-key-names = Имена
import-key-left_out = Пропуски
import-accept = ✅ Загрузить
import-cancel = Отмена
import-tap-a-name = Нажмите на имя, чтобы указать, кто это, или убрать его.
import-who-is-it = Кто это? Эти игры пойдут в зачёт этому человеку.
import-as-new = ➕ Новый человек
import-untick = Это не игрок: убрать

## Afterwards

import-under-way = ⏳ Загружаю. Если это сообщение не сменится, нажмите кнопку: загрузка, которой нет в списке, ничего не добавила.
import-added = ✅ Загружено
import-where-to-look = Они учтены в /stats{ $bot }, /top{ $bot } и /history{ $bot }. Нашли своё имя среди новых? Отметьте себя в /roster{ $bot }.
import-none-yet = Загрузок нет.
import-tap-to-take-back = Нажмите на номер, чтобы отменить загрузку.
import-take-back = ↩️ Отменить загрузку
import-take-back-ask = Удалить все игры этой загрузки? Остальные игры останутся.
import-take-back-yes = Да, удалить
import-removed = ↩️ Загрузка отменена

## Refusals

error-import-one-person = { $one } и { $other } — это один человек ({ $name }), а за столом у каждого одно место.
error-import-mended = Похоже, эта партия уже есть, но с другими очками, именами или датой. Если прав файл, удалите её в /history и пришлите файл снова. Если это другая партия, напишите после /score игру, дату и очки.
error-import-without = Эта партия уже загружена без игрока «{ $text }». Чтобы его добавить, отмените ту загрузку в /import и пришлите файл снова.
error-import-deleted = Эту партию уже загружали, а потом удалили в /history. Чтобы вернуть её, напишите после /score игру, дату и очки.
error-import-seats = Игроков: { $count }, а в этой игре мест не больше { $most }.
error-import-exact-seats = Игроков: { $count }, а в этой игре их ровно { $seats }.
error-import-many-names = В файле больше { $most } разных имён. Разбейте его, например по годам.
error-import-no-deals = В этой записи нет раздач, а значит и результата.
error-import-not-fetched = Telegram не отдал файл. Пришлите его ещё раз.
error-import-busy = Я читаю другие файлы. Пришлите этот ещё раз через минуту.
error-import-unread = На чтение файла не хватило памяти. Разбейте его, например по годам.
error-import-preview-gone = Этот просмотр закрыт. Если игры не загрузились, пришлите файл снова: дважды ничего не добавится.
error-import-preview-changed = Просмотр только что изменился. Проверьте ещё раз.
error-import-which-discipline = Выберите, во что играли.
error-import-nothing-new = В файле нет игр, которых здесь ещё нет.
error-import-taken-back = Эта загрузка уже отменена.
