export-typed-all = усе, клуб, результати
download-my-data = 📦 Завантажити мої дані
export-no-files = У цій групі заборонені файли. Дозволити їх може адмін.
error-export-no-results = Тут ще не дограно жодної партії.

## A club's workbook. It is recognised by these headings, so a released one never changes

results-file-title = Результати
results-file-date = Дата
results-file-number = №
results-file-game = Гра
results-file-player = Гравець
results-file-points = Очки
results-file-place = Місце
results-file-mode = Формат
results-file-pair = Пара
results-file-forfeit = Вибув
results-file-seats = Гравців
results-file-note = Примітка
error-results-file-row = Рядок { $row } не такий, яким його вивантажив бот. Заповніть усі стовпці, як в інших рядках, або внесіть нові партії окремим файлом.
