## Таблица

season-title = Сезон
season-numbered = Сезон { $number }
season-none =
    🏆 <b>Сезонов ещё не было</b>
    За места в играх даются очки, таблица строится по среднему, а в конце объявляется чемпион.

    Админ начинает сезон кнопкой или одной строкой:
    <code>/season{ $bot } Зима 01.12-28.02 вживую очки=4,2,1,0 минимум=5</code>
season-blank-hint = В зачёт пойдут игры, законченные в эти даты.
season-leader = { $count ->
    [1] Лидер
   *[other] Лидеры
}
season-champion = { $count ->
    [1] Чемпион
   *[other] Чемпионы
}
season-no-champion = Чемпиона нет: ни у кого не хватило игр.
season-final = итоги
season-to-come = ещё не начался
season-days-left = { $count ->
    [1] последний день
    [one] остался { $count } день
    [few] осталось { $count } дня
   *[many] осталось { $count } дней
}
season-is-open = Идёт сейчас
season-outdated = После закрытия изменились игры или имена. Админ может пересчитать сезон.
season-champion-changed = ✏️ Результаты сезона исправлены, и это меняет чемпиона.
season-too-few = Вне зачёта: игр меньше { $count }
season-least-is = Минимум игр для зачёта: { $count }
season-points-are = Очки за места: { $points }
season-tie-breaks = При равном среднем решают победы, затем число игр
season-even-points = равномерно от { $most } до 0
season-all-games = Все игры
season-mode-both = онлайн и вживую
season-mode-online = только онлайн
season-mode-live = только вживую
season-head-place = место
season-head-name = имя
season-head-average = среднее
season-head-games = игры
season-head-wins = победы
season-head-points = очки
season-list-title = 🏆 <b>Сезоны клуба</b>
season-no-files = В этом чате мне запрещено отправлять файлы. Разрешить может админ.
season-damaged = Простите: один из сезонов этого чата повреждён и больше не показывается. Его игры есть в истории, и админ может создать сезон заново с теми же датами.

## Кнопки и вопросы

season-start = ▶️ Новый сезон
season-csv = 📄 CSV
season-settings = ⚙️ Регламент
season-list = 🗂 Все сезоны
season-recount = Пересчитать
season-close = 🏁 Завершить
season-delete = 🗑 Удалить
season-key-name = Название
season-key-dates = Даты
season-key-mode = Онлайн/вживую
season-key-game = Какая игра
season-key-points = Очки за места
season-key-least = Минимум игр
season-key-zone = 🕓 Часовой пояс
season-sure-close = Завершить сезон <b>{ $name }</b> и объявить чемпиона? Игры, законченные позже, в него не войдут.
season-sure-delete = Удалить сезон <b>{ $name }</b> и его таблицу? Сами игры останутся.
season-sure-name = <b>{ $name }</b> — это название сезона? Если в него попало условие, пришлите строку ещё раз, например: <code>Зима 01.12-28.02 игра джокер очки 4,2,1,0 минимум 5</code>
season-named = ▶️ Да, начать
season-ask-name = Как назовём сезон? Пишите <b>ответом</b> на это сообщение.
season-ask-dates = Первый и последний день. Выберите или напишите <b>ответом</b> свои: <code>01.12-28.02</code>
season-ask-mode = Какие игры идут в зачёт: онлайн, по росписи или те и другие?
season-ask-game = Какая игра идёт в зачёт?
season-ask-points =
    Очки за первое место, второе и так далее. Выберите или напишите <b>ответом</b> свои: <code>5 3 1 0</code>

    Равномерная шкала честна при любом числе игроков. Напарники и те, кто закончил вровень, делят очки своих мест.
season-ask-least = Сколько игр нужно, чтобы попасть в зачёт? Выберите или напишите число <b>ответом</b>.
season-ask-zone = По нему считаются даты в этом чате. Выберите или напишите <b>ответом</b> свой: <code>Рига</code>, <code>МСК+2</code>, <code>UTC+5:30</code>

## Что можно написать после /season

season-typed-both = оба, вместе, онлайн и вживую
season-typed-online = онлайн, только онлайн
season-typed-live = вживую, офлайн, оффлайн, только вживую
season-typed-all = все, любая
season-typed-even = равномерно
season-typed-name = название, имя
season-typed-dates = даты
season-typed-from = с
season-typed-to = по, до
season-typed-mode = зачет, зачёт, игры
season-typed-game = игра
season-typed-points = очки, баллы
season-typed-least = минимум, мин, не меньше, не менее
season-typed-zone = пояс, часовой пояс
season-typed-of-games = игр, игры, игра, партий, партии, партия
# The usual words of a name. One other may stand alone or beside a title, with a capital; more make the bot ask.
season-typed-titles = сезон, кубок, лига, чемпионат, первенство, турнир, серия, игры, покер
season-typed-in-names = клуба, новый, год, года, зима, весна, лето, осень, зимы, весны, лета, осени, зимний, весенний, летний, осенний, зимняя, весенняя, летняя, осенняя
season-typed-show = таблица, таблицу, показать, покажи, результаты, итоги, рейтинг, топ, статистика, положение, текущий
season-typed-csv = файл
season-typed-list = список, архив, прошлые, все сезоны
season-typed-start = новый, начать, новый сезон
season-typed-settings = регламент, настройки
season-typed-close = завершить, закрыть, закончить
season-typed-recount = пересчитать
season-typed-delete = удалить, отменить

## Отказы

error-season-name = Длина названия сезона — от 1 до { $most } знаков.
error-season-dates = Напишите первый и последний день: 01.12-28.02 или 01.12.2026-28.02.2027.
error-season-backwards = Последний день получается раньше первого.
error-season-long = Дней в сезоне — не больше { $most }.
error-season-points = Напишите целые очки по убыванию, начиная с первого места: 4,2,1,0. Мест — до { $places }, за первое — от 1 до { $most }.
error-season-least = Минимум игр — число от 1 до { $most }.
error-season-mode = В зачёт идут игры: онлайн, вживую или вместе.
error-season-game = Игра — одна из этих: { $allowed } — или «все».
error-season-no-such-setting = У сезона нет настройки «{ $text }». Есть название, даты, зачёт, игра, очки, минимум и пояс.
error-season-stray = Не понимаю «{ $text }». Сначала название сезона, потом регламент: Зима 01.12-28.02 вживую очки 4,2,1,0 минимум 5.
error-season-unknown = Не понимаю «{ $text }», и сезона с таким названием нет. После /season можно написать: таблица, список, регламент или файл.
error-season-twice = «{ $text }» задаёт то же условие второй раз. Оставьте одно.
error-season-long-line = Предел для строки сезона — { $most } знаков.
error-season-under-way = Сезон «{ $name }» ещё идёт. Чтобы начать новый, завершите его в «Регламенте».
error-season-many = Сезонов у клуба — не больше { $most }. Сначала удалите старый.
error-season-would-be-over = Этот последний день уже прошёл. Чтобы закончить сезон сейчас, нажмите «Завершить».
error-season-not-begun = Сезон ещё не начался. Измените даты или удалите его.
error-season-closed = Этот сезон завершён.
