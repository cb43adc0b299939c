## Клуб

command-roster = Состав клуба и прозвища
command-tonight = Итоги вечера и кто кому платит
command-season = Таблица сезона
command-file = Передать в клуб роспись из лички
club-games = { $count ->
    [one] { $count } игра
    [few] { $count } игры
   *[many] { $count } игр
}
club-namesake = { $name } (гость)
club-tonight = 🌙 Вечер
club-season = 🏆 Сезон
club-file = 📥 Передать роспись из лички
club-file-with = 📥 Передать в клуб
club-refresh = 🔄 Обновить
club-zone-is = Часовой пояс клуба: <b>{ $zone }</b>
zone-London = Лондон
zone-Berlin = Берлин
zone-Kyiv = Киев
zone-Jerusalem = Иерусалим
zone-Minsk = Минск
zone-Moscow = Москва
zone-Tbilisi = Тбилиси
zone-Yerevan = Ереван
zone-Almaty = Алматы
zone-Yekaterinburg = Екатеринбург
zone-Novosibirsk = Новосибирск
zone-New_York = Нью-Йорк

## Состав

roster-title = 👥 <b>Состав клуба</b> · { $count }
roster-hint = 👤 — с аккаунтом в Telegram, остальные — гости. Нажмите на имя, чтобы добавить прозвище, объединить два имени или отметить себя.
roster-empty = Пока никого. Здесь появится каждый, кто сыграет в этой группе — онлайн или по росписи.
roster-add-self = ✋ Я в клубе
roster-add-guests = ➕ Гости
roster-is-member = 👤 Есть аккаунт в Telegram.
roster-is-guest = Гость: это имя пока не привязано к аккаунту.
roster-is-it-you = В клубе уже есть гость с вашим именем. Это вы?
roster-also = Другие имена: { $names }
roster-add-nickname = ➕ Прозвище
roster-rename = ✏️ Имя
roster-merge = 🔗 Объединить с…
roster-remove = 🗑 Убрать из состава
roster-undo-nickname = ✕ Прозвище: { $name }
roster-undo-merge = ↩️ Отделить: { $name }
roster-undo-tie = ↩️ Отвязать: { $name }
roster-choose = <b>{ $name }</b> — это кто ещё в составе? Их игры будут считаться вместе. Объединение можно отменить.
roster-nobody-to-merge = <b>{ $name }</b>: объединять не с кем. Остальные сидели за тем же столом или играют со своих аккаунтов.
roster-confirm = { $name }, гость <b>{ $guest }</b> — это вы? Привязать имя к своему аккаунту можете только вы.
roster-not-me = Нет
roster-ask-guests = Имена гостей, через запятую.
roster-ask-nickname = <b>{ $name }</b>: какие ещё есть имена и прозвища? Можно несколько, через запятую.
roster-ask-rename = <b>{ $name }</b>: какое имя сделать основным? Остальные я тоже буду понимать.
roster-saved = ✓ Записано.
roster-added = ✓ Теперь в составе: { $names }
roster-separated = ✓ { $name } — снова отдельный гость.
roster-dropped = ✓ Убрано: { $name }

## Вечер

evening-tonight = 🌙 <b>Итоги вечера</b> · сегодня, { $date }
evening-past = 🌙 <b>Итоги вечера</b> · { $date }
evening-none = Сыгранных партий нет. /play{ $bot } — открыть стол, /score{ $bot } — вести роспись.
evening-under-way = ⏳ Ещё идёт и пока не учтено игр: { $count }
evening-namesakes = <i>Если гость с вашим именем — это вы, найдите его в /roster{ $bot } и нажмите «Это я».</i>
evening-balances = <b>В плюсе и в минусе</b>
evening-even = Все при своих: никто не платит.
evening-hours = <i>Вечер длится до { $hour }:00 ({ $zone }).</i>
debts-without-computers = <i>Выигрыши и проигрыши ботов в долги не входят.</i>

## Роспись из лички

file-in-private = Вели роспись у меня в личке? Выберите её там, и она пойдёт в зачёт клуба.
file-which-club = В какой клуб передать роспись?
file-other-club = Если нужной группы здесь нет, отправьте /file в ней.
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

## Отказы

error-club-in-groups = Клуб — это группа: отправьте команду там. Передать в клуб роспись из этого чата — /file
error-club-admins-only = Это могут только админы группы.
error-club-admins-or-own = Чужие имена могут менять только админы группы.
error-club-not-asked = Ответить может только { $name }.
error-club-no-such-name = В составе нет имени «{ $text }». Добавить гостя: { $command } + Имя
error-club-name-taken = Имя «{ $text }» уже есть в составе.
error-club-name-tied = Имя «{ $name }» уже привязано к аккаунту.
error-club-bad-name = «{ $text }» в имена не годится: в строке это читалось бы как число, карта, знак или слово вроде «пас».
error-club-two-accounts = { $one } и { $other } — два аккаунта в Telegram, объединить их нельзя.
error-club-have-met = { $one } и { $other } играли за одним столом — значит, это разные люди.
error-club-has-games = { $name } остаётся в составе: есть сыгранные игры.
error-club-many-names = Имён у одного человека — не больше { $most }.
error-club-names-a-line = Напишите имена через запятую: от 1 до { $most }.
error-club-roster-full = Добавленных, объединённых и привязанных имён в составе — не больше { $most }.
error-club-which-zone = Не знаю часового пояса «{ $text }». Напишите так: Москва, Europe/Berlin или UTC+3.
error-club-which-day = Напишите день так: 25.12 или 25.12.2026.
error-club-no-such-date = { $text } — не дата. Пишите день, месяц и год (от { $first } до { $last }): 25.12.2026.
error-club-long-evening = В этот вечер игр больше, чем я свожу: предел — { $most }.
error-club-bad-link = Эта ссылка не ведёт в клуб. Отправьте /file в группе, чтобы получить новую.
error-club-not-a-member = Передать роспись в клуб могут только участники его группы.
error-club-filed-already = Эта роспись уже передана в клуб. Сначала заберите её оттуда.
error-club-not-your-sheet = Убрать роспись могут только админы и её автор.
