## Words in a file of old results

import-typed-date = дата, день, коли, вечір
import-typed-player = гравець, імʼя, хто, учасник, прізвище
import-typed-score = очки, очок, рахунок, результат, бали
import-typed-sum = разом, усього, всього, підсумок, сума, середнє, баланс, наростаючий, наростаючим
import-typed-serial = номер, гра, гри, партія, партії, тур, стіл, вид, тип, у що грали
import-typed-place = місце, місця, переможець
import-typed-note = примітка, примітки, нотатка, нотатки, коментар
import-typed-other = рік, місяць, тиждень, тижня, сезон, час, хвилин, ставка, роздач, гравців, гравці, ігор, кількість, перемог, перевірка, різниця, рейтинг, банк, грн
import-typed-absent = ні, немає, не грав, не грала, не був, не була
import-typed-in-a-date = р, рік, року

## Why a file is refused

error-import-large = Файл більший за { $most } МБ. Розділіть його, наприклад за роками.
error-import-unpacks-large = Розпакована книга більша за { $most } МБ. Скопіюйте результати в нову або збережіть їх як CSV.
error-import-many-rows = У файлі забагато рядків або клітинок: межа — { $rows } і { $cells }. Розділіть його, наприклад за роками.
error-import-many-games = У файлі понад { $most } партій. Розділіть його, наприклад за роками.
error-import-old-excel = Це файл старого Excel або файл із паролем. Збережіть його як XLSX чи CSV, без пароля.
error-import-not-a-table = Файл порожній, пошкоджений або це не CSV, не XLSX і не текст.
error-import-no-table = Результатів не знайшлося. У таблиці над очками має бути рядок з іменами гравців. Або пишіть по рядку на партію: 12.03.2011 Ганна 412, Борис 230
error-import-no-dates = Немає дат, тож незрозуміло, чи це роздачі однієї партії, чи різні партії. Додайте стовпець із датами, наприклад 12.03.2011.
error-import-date-order = У «{ $text }» першим може стояти і день, і місяць, а з інших дат цього не зрозуміти.
error-import-which-totals = Незрозуміло, у якому стовпці очки: { $text }. Назвіть «Очки» лише його.
error-import-name-twice = Імʼя { $name } трапляється двічі. Двом людям потрібні різні імена.
error-import-no-games = Не вдалося прочитати жодної партії. { $why }

## Why a row or a column is left out

import-row = рядок { $number }
import-column = стовпець { $letter }
error-import-not-a-game = «{ $text }» — не партія.
error-import-not-a-player = «{ $text }» — не очки гравця.
error-import-sums = Це підсумки, а не партія.
error-import-repeated = Ця партія вже є на аркуші «{ $worksheet }».
error-import-one-total = Для партії потрібні очки щонайменше двох.
error-import-not-a-total = { $name }: «{ $text }» — не ціле число до { $most }.
error-import-no-date = Немає дати.
error-import-no-year = У «{ $text }» немає року.
error-import-not-a-date = «{ $text }» — не дата.
error-import-date-range = «{ $text }» — раніше { $first } року або ще не настало.
error-import-which-game = Цього дня імʼя повторюється. Додайте стовпець із номером партії.
error-import-unread-line = «{ $text }» — не дата з іменами й очками.
