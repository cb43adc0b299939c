## Вечер

evening-tonight = 🌙 <b>Итоги вечера</b> · сегодня, { $date }
evening-past = 🌙 <b>Итоги вечера</b> · { $date }
evening-none = Сыгранных партий нет. /play{ $bot } — открыть стол, /score{ $bot } — вести роспись.
evening-under-way = ⏳ Ещё идёт и пока не учтено игр: { $count }
evening-namesakes = <i>Если гость с вашим именем — это вы, найдите его в /roster{ $bot } и нажмите «Это я».</i>
evening-forfeits = 🚪 не доиграно: { $count }
evening-balances = В плюсе и в минусе
evening-even = Все при своих: никто не платит.
evening-hours = Вечер длится до { $hour }:00 ({ $zone }).
evening-typed-today = сегодня
evening-typed-yesterday = вчера
debts-without-computers = Выигрыши и проигрыши ботов в долги не входят.

## Роспись из лички

file-in-private = Вели роспись у меня в личке? Выберите её там, и она пойдёт в зачёт клуба.
file-which-club = В какой клуб передать роспись?
file-other-club = Если нужной группы здесь нет, отправьте /file в ней.
file-no-club = Чтобы передать роспись в клуб, отправьте /file в его группе.
file-title = 📥 Ваши росписи для клуба <b>{ $club }</b>
file-hint = Переданную роспись увидит вся группа, и она войдёт в итоги вечера, сезон и таблицу лидеров. Исправлять её по-прежнему можно здесь.
file-none = В этом чате нет законченных росписей. Начать — /score
file-is-here = ✓ Передана в этот клуб
file-is-elsewhere = Передана в другой клуб
file-key-file = 📥 Передать { $number }
file-key-withdraw = ↩️ Забрать { $number }
file-announced = 📥 { $name } передаёт в клуб роспись.
file-take-out = Убрать из клуба
file-taken-out = Переданную роспись убрали: в клубе она больше не считается.
