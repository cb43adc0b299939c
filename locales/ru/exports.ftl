export-typed-all = всё, вся, клуб, результаты, целиком
download-my-data = 📦 Скачать мои данные
export-no-files = В этой группе запрещены файлы. Разрешить их может админ.
error-export-no-results = Здесь ещё не доиграно ни одной партии.

## A club's workbook. It is recognised by these headings, so a released one never changes

results-file-title = Результаты
results-file-date = Дата
results-file-number = №
results-file-game = Игра
results-file-player = Игрок
results-file-points = Очки
results-file-place = Место
results-file-mode = Формат
results-file-pair = Пара
results-file-forfeit = Выбыл
results-file-seats = Игроков
results-file-note = Примечание
error-results-file-row = Строка { $row } не такая, какой её выгрузил бот. Заполните все столбцы, как в других строках, или внесите новые партии отдельным файлом.
