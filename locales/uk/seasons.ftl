## Таблиця

season-title = Сезон
season-numbered = Сезон { $number }
season-none =
    🏆 <b>Сезонів ще не було</b>
    За місця в іграх дають очки, таблиця будується за середнім, а наприкінці оголошують чемпіона.

    Адмін починає сезон кнопкою або одним рядком:
    <code>/season{ $bot } Зима 01.12-28.02 наживо очки=4,2,1,0 мінімум=5</code>
season-blank-hint = У залік підуть ігри, завершені в ці дати.
season-leader = { $count ->
    [1] Лідер
   *[other] Лідери
}
season-champion = { $count ->
    [1] Чемпіон
   *[other] Чемпіони
}
season-no-champion = Чемпіона немає: нікому не вистачило ігор.
season-final = підсумки
season-to-come = ще не почався
season-days-left = { $count ->
    [1] останній день
    [one] лишився { $count } день
    [few] лишилося { $count } дні
   *[many] лишилося { $count } днів
}
season-is-open = Триває зараз
season-outdated = Після закриття змінилися ігри або імена. Адмін може перерахувати сезон.
season-champion-changed = ✏️ Результати сезону виправлено, і це змінює чемпіона.
season-too-few = Поза заліком: ігор менше ніж { $count }
season-least-is = Мінімум ігор для заліку: { $count }
season-points-are = Очки за місця: { $points }
season-tie-breaks = За рівного середнього важать перемоги, далі ігри
season-even-points = рівномірно від { $most } до 0
season-all-games = Усі ігри
season-mode-both = онлайн і наживо
season-mode-online = лише онлайн
season-mode-live = лише наживо
season-head-place = місце
season-head-name = імʼя
season-head-average = середнє
season-head-games = ігри
season-head-wins = перемоги
season-head-points = очки
season-list-title = 🏆 <b>Сезони клубу</b>
season-no-files = У цьому чаті мені заборонено надсилати файли. Дозволити може адмін.
season-damaged = Вибачте: один із сезонів цього чату пошкоджено, і він більше не показується. Його ігри є в історії, і адмін може створити сезон заново з тими самими датами.

## Кнопки й запитання

season-start = ▶️ Новий сезон
season-csv = 📄 CSV
season-settings = ⚙️ Регламент
season-list = 🗂 Усі сезони
season-recount = Перерахувати
season-close = 🏁 Завершити
season-delete = 🗑 Видалити
season-key-name = Назва
season-key-dates = Дати
season-key-mode = Онлайн/наживо
season-key-game = Яка гра
season-key-points = Очки за місця
season-key-least = Мінімум ігор
season-key-zone = 🕓 Часовий пояс
season-sure-close = Завершити сезон <b>{ $name }</b> й оголосити чемпіона? Ігри, завершені пізніше, до нього не ввійдуть.
season-sure-delete = Видалити сезон <b>{ $name }</b> і його таблицю? Самі ігри лишаться.
season-sure-name = <b>{ $name }</b> — це назва сезону? Якщо до неї потрапила умова, надішліть рядок ще раз, наприклад: <code>Зима 01.12-28.02 гра джокер очки 4,2,1,0 мінімум 5</code>
season-named = ▶️ Так, почати
season-ask-name = Як назвемо сезон? Пишіть <b>у відповідь</b> на це повідомлення.
season-ask-dates = Перший і останній день. Виберіть або напишіть <b>у відповідь</b> свої: <code>01.12-28.02</code>
season-ask-mode = Які ігри йдуть у залік: онлайн, з розписом чи і ті, і ті?
season-ask-game = Яка гра йде в залік?
season-ask-points =
    Очки за перше місце, друге і так далі. Виберіть або напишіть <b>у відповідь</b> свої: <code>5 3 1 0</code>

    Рівномірна шкала чесна за будь-якої кількості гравців. Партнери й ті, хто закінчив нарівні, ділять очки своїх місць.
season-ask-least = Скільки ігор треба, щоб потрапити в залік? Виберіть або напишіть число <b>у відповідь</b>.
season-ask-zone = За ним рахуються дати в цьому чаті. Виберіть або напишіть <b>у відповідь</b> свій: <code>Варшава</code>, <code>UTC+5:30</code>

## Що можна написати після /season

season-typed-both = обидва, разом, онлайн і наживо
season-typed-online = онлайн, лише онлайн
season-typed-live = наживо, вживу, лише наживо
season-typed-all = усі, всі, будь-яка
season-typed-even = рівномірно
season-typed-name = назва
season-typed-dates = дати
season-typed-from = з, із, від
season-typed-to = по, до
season-typed-mode = залік, ігри
season-typed-game = гра
season-typed-points = очки, бали
season-typed-least = мінімум, мін, не менше, щонайменше
season-typed-zone = пояс, часовий пояс
season-typed-of-games = ігор, гри, гра, ігри, партій, партії
# The usual words of a name. One other may stand alone or beside a title, with a capital; more make the bot ask.
season-typed-titles = сезон, кубок, ліга, чемпіонат, першість, турнір, серія, ігри, покер
season-typed-in-names = клубу, новий, рік, року, зима, весна, літо, осінь, зими, весни, літа, осені, зимовий, весняний, літній, осінній
season-typed-show = таблиця, таблицю, показати, покажи, результати, підсумки, рейтинг, топ, статистика, поточний
season-typed-csv = файл
season-typed-list = список, архів, минулі, усі сезони
season-typed-start = новий, почати, новий сезон
season-typed-settings = регламент, налаштування
season-typed-close = завершити, закрити, закінчити
season-typed-recount = перерахувати
season-typed-delete = видалити, скасувати

## Відмови

error-season-name = Довжина назви сезону — від 1 до { $most } знаків.
error-season-dates = Напишіть перший і останній день: 01.12-28.02 або 01.12.2026-28.02.2027.
error-season-backwards = Останній день виходить раніше за перший.
error-season-long = Днів у сезоні — не більше ніж { $most }.
error-season-points = Напишіть цілі очки за спаданням, починаючи з першого місця: 4,2,1,0. Місць — до { $places }, за перше — від 1 до { $most }.
error-season-least = Мінімум ігор — число від 1 до { $most }.
error-season-mode = У залік ідуть ігри: онлайн, наживо або разом.
error-season-game = Гра — одна з цих: { $allowed } — або «усі».
error-season-no-such-setting = Сезон не має налаштування «{ $text }». Є назва, дати, залік, гра, очки, мінімум і пояс.
error-season-stray = Не розумію «{ $text }». Спершу назва сезону, потім регламент: Зима 01.12-28.02 наживо очки 4,2,1,0 мінімум 5.
error-season-unknown = Не розумію «{ $text }», і сезону з такою назвою немає. Після /season можна написати: таблиця, список, регламент або файл.
error-season-twice = «{ $text }» задає ту саму умову вдруге. Залиште одну.
error-season-long-line = Межа для рядка сезону — { $most } знаків.
error-season-under-way = Сезон «{ $name }» ще триває. Щоб почати новий, завершіть його в «Регламенті».
error-season-many = Сезонів у клубу — не більше ніж { $most }. Спершу видаліть старий.
error-season-would-be-over = Цей останній день уже минув. Щоб закінчити сезон зараз, натисніть «Завершити».
error-season-not-begun = Сезон ще не почався. Змініть дати або видаліть його.
error-season-closed = Цей сезон завершено.
