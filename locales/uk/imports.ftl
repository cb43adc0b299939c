
## Asking for a file

import-title = 📥 Старі результати: { $club }
import-own-games = мої ігри
import-how =
    Я читаю XLSX і CSV до { $megabytes } МБ і { $games } ігор, свої вивантаження й такі рядки:
    <code>12.03.2011 Аня 412, Борис 230, Віра -40</code>
    Спершу покажу, що вийшло. Завантаження можна скасувати будь-коли.
import-reply-here = Надішліть файл або рядки у відповідь на це повідомлення.
import-send-here = Надішліть файл сюди або рядки у відповідь на це повідомлення.
import-into-private = Щоб завантажити в клуб, спершу напишіть /import у його групі.
import-in-private = Надіслати особисто
import-earlier = Минулі завантаження

## The preview

import-reading = ⏳ Читаю файл…
import-which-club = Чиї це результати? Якщо вашого клубу немає в списку, спершу напишіть /import у його групі.
import-order-dmy = Спершу день: 3/4 — 3 квітня
import-order-mdy = Спершу місяць: 3/4 — 4 березня
import-new-games = Нових ігор: { $count }
import-known = Уже є, вдруге не додам: { $count }
import-strange-kinds = Цих ігор я не знаю, вони підуть як вибрана вами: { $kinds }
import-partners = Партнери — ті, в кого рівний підсумок (він ділиться на двох), а інакше 1-й грає з 3-м.
import-undated = У файлі немає дати. Якщо день інший, надішліть його з підписом на зразок <code>/import 12.03.2011</code>.
import-new-name = нове імʼя
import-unticked = не враховується
import-left-out = Пропущено: { $count }
import-check = Поки нічого не записано. Перевірте імена й завантажуйте.
import-pick-game = Поки нічого не записано. У що грали?
import-nothing-to-add = Додавати нічого.
import-key-games = Ігри
import-key-names = Імена
import-key-left_out = Пропуски
import-accept = ✅ Завантажити
import-cancel = Скасувати
import-tap-a-name = Натисніть на імʼя, щоб указати, хто це, або прибрати його.
import-who-is-it = Хто це? Ці ігри зарахуються цій людині.
import-as-new = ➕ Нова людина
import-untick = Це не гравець: прибрати

## Afterwards

import-under-way = ⏳ Завантажую. Якщо це повідомлення не зміниться, натисніть кнопку: завантаження, якого немає в списку, нічого не додало.
import-added = ✅ Завантажено
import-where-to-look = Їх ураховано в /stats{ $bot }, /top{ $bot } і /history{ $bot }. Знайшли своє імʼя серед нових? Позначте себе в /roster{ $bot }.
import-none-yet = Завантажень немає.
import-tap-to-take-back = Натисніть на номер, щоб скасувати завантаження.
import-take-back = ↩️ Скасувати завантаження
import-take-back-ask = Видалити всі ігри цього завантаження? Решта ігор залишиться.
import-take-back-yes = Так, видалити
import-removed = ↩️ Завантаження скасовано

## Refusals

error-import-one-person = { $one } і { $other } — це одна людина ({ $name }), а за столом у кожного одне місце.
error-import-mended = Схоже, ця партія вже є, але з іншими очками, іменами або датою. Якщо правильно у файлі, видаліть її в /history і надішліть файл знову. Якщо це інша партія, напишіть після /score гру, дату й очки.
error-import-without = Цю партію вже завантажено без гравця «{ $text }». Щоб його додати, скасуйте те завантаження в /import і надішліть файл знову.
error-import-deleted = Цю партію вже завантажували, а потім видалили в /history. Щоб повернути її, напишіть після /score гру, дату й очки.
error-import-seats = Гравців: { $count }, а в цій грі місць не більше за { $most }.
error-import-exact-seats = Гравців: { $count }, а в цій грі їх рівно { $seats }.
error-import-many-names = У файлі понад { $most } різних імен. Розбийте його, наприклад за роками.
error-import-no-deals = У цьому записі немає роздач, а отже й результату.
error-import-not-fetched = Telegram не віддав файл. Надішліть його ще раз.
error-import-busy = Я читаю інші файли. Надішліть цей ще раз за хвилину.
error-import-unread = На читання файлу забракло памʼяті. Розбийте його, наприклад за роками.
error-import-preview-gone = Цей перегляд закрито. Якщо ігри не завантажилися, надішліть файл знову: двічі нічого не додасться.
error-import-preview-changed = Перегляд щойно змінився. Перевірте ще раз.
error-import-which-discipline = Виберіть, у що грали.
error-import-nothing-new = У файлі немає ігор, яких тут ще немає.
error-import-taken-back = Це завантаження вже скасовано.
