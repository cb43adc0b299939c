## Words in a file of old results

import-typed-date = дата, день, число, когда, вечер
import-typed-player = игрок, имя, кто, участник, фамилия, фио
import-typed-score = очки, очков, счёт, результат, баллы
import-typed-sum = итого, итог, итоги, всего, сумма, среднее, средний, ср, баланс, нараст, нарастающий, нарастающим
import-typed-serial = номер, n, п/п, пп, игра, игры, партия, партии, пуля, пулька, тур, стол, вид, тип, во что играли
import-typed-place = место, места, победитель, выиграл
import-typed-note = примечание, примечания, прим, заметка, заметки, комментарий, комментарии
import-typed-other = год, месяц, неделя, недели, сезон, время, минут, ставка, раздач, игроков, игроки, игр, кол, количество, побед, где, сдавал, проверка, контроль, разница, рейтинг, банк, руб
import-typed-absent = х, н, нет, н/д, #н/д, н/и, не играл, не играла, не был, не была
import-typed-in-a-date = г, год, года

## Why a file is refused

error-import-large = Файл больше { $most } МБ. Разделите его, например по годам.
error-import-unpacks-large = В распакованном виде книга больше { $most } МБ. Скопируйте результаты в новую или сохраните их как CSV.
error-import-many-rows = В файле слишком много строк или ячеек: предел — { $rows } и { $cells }. Разделите его, например по годам.
error-import-many-games = В файле больше { $most } партий. Разделите его, например по годам.
error-import-old-excel = Это файл старого Excel или файл с паролем. Сохраните его как XLSX или CSV, без пароля.
error-import-not-a-table = Файл пуст, повреждён или это не CSV, не XLSX и не текст.
error-import-no-table = Результатов не нашлось. В таблице над очками должна быть строка с именами игроков. Или пишите по строке на партию: 12.03.2011 Аня 412, Борис 230
error-import-no-dates = Нет дат, поэтому непонятно, раздачи это одной партии или разные партии. Добавьте столбец с датами, например 12.03.2011.
error-import-date-order = В «{ $text }» первым может стоять и день, и месяц, а по другим датам этого не понять.
error-import-which-totals = Непонятно, в каком столбце очки: { $text }. Назовите «Очки» только его.
error-import-name-twice = Имя { $name } встречается дважды. Двум людям нужны разные имена.
error-import-no-games = Не удалось прочитать ни одной партии. { $why }

## Why a row or a column is left out

import-row = строка { $number }
import-column = столбец { $letter }
error-import-not-a-game = «{ $text }» — не партия.
error-import-not-a-player = «{ $text }» — не очки игрока.
error-import-sums = Это итоги, а не партия.
error-import-repeated = Эта партия уже есть на листе «{ $worksheet }».
error-import-one-total = Для партии нужны очки хотя бы двоих.
error-import-not-a-total = { $name }: «{ $text }» — не целое число до { $most }.
error-import-no-date = Нет даты.
error-import-no-year = В «{ $text }» нет года.
error-import-not-a-date = «{ $text }» — не дата.
error-import-date-range = «{ $text }» — раньше { $first } года или ещё не наступило.
error-import-which-game = В этот день имя повторяется. Добавьте столбец с номером партии.
error-import-unread-line = «{ $text }» — не дата с именами и очками.
