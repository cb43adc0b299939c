## Запис

tournament-choose =
    🏆 <b>З якої гри турнір?</b> Від 4 до 64 гравців, онлайн або справжніми картами.

    Можна й одним рядком: <code>/tournament{ $bot } джокер швидкий 3 тури фінал</code>
tournament-choose-live = 📝 наживо
tournament-title = Турнір: { $game }
tournament-rounds = { $count ->
    [one] { $count } тур
    [few] { $count } тури
   *[other] { $count } турів
}{ $final ->
    [0] { "" }
   *[other] { " " }і фінальний стіл
}
tournament-live = 📝 Справжніми картами: у кожного столу свій розпис
tournament-scoring = За перше місце за столом { $first } очок, за останнє 0, решті — рівними кроками.
tournament-needs = Потрібно хоча б { $least } гравці.
tournament-add-guests = Гостей організатор записує <b>у відповідь</b> на це повідомлення: <code>{ $pairs ->
    [0] Оля, Тарас
   *[other] Оля+Віра, Тарас+Гліб
}</code>
tournament-ask-guests = Записати { $count ->
    [1] такого гравця
   *[other] таких гравців
}? <b>{ $names }</b>
tournament-guests-yes = ✋ Так, записати
tournament-guests-no = Ні
tournament-find-partner = Щоб стати з кимось у пару, натисніть 🤝 біля потрібного імені. Решту зведе жереб.
tournament-join = ✋ Беру участь
tournament-return = ✋ Я знову тут
tournament-start = ▶️ Почати
tournament-menu = ⚙️ Організатору
tournament-joined = Ви в турнірі.
tournament-joined-in = Ви в турнірі чату <b>{ $title }</b>. Коли почнеться тур, я напишу сюди.
tournament-left = Ви вийшли з турніру.
cards-in-private-only = Карти роздано: загляньте в особисті.
cards-sent-again = Ваші карти в особистих.

## Тури

tournament-round = Тур { $number } з { $rounds }
tournament-final = Фінальний стіл
tournament-bye = Пропускає тур: { $name }
tournament-round-over = <b>{ $round }</b> зіграно.
tournament-next = { $coming ->
    [paused] ⏸ Наступний тур запустить організатор.
    [final] Фінал за хвилину.
   *[round] Наступний тур за хвилину.
}
tournament-will-pause = ⏸ Після цього туру буде пауза.
tournament-held = ⏸ Розпис відкрили знову, і турнір чекає, доки його закінчать: { $tables }
tournament-waiting = З наступного туру: { $names }
tournament-withdrawn = 💤 Поза турніром, доки не повернуться: { $names }
tournament-takes-entries = Хто запізнився, ще може записатися.
tournament-champion = Турнір закінчено. { $count ->
    [one] Чемпіон
   *[other] Чемпіони
} — <b>{ $name }</b>!
tournament-no-champion = Турнір закінчено. Жодної гри не зіграно, тож чемпіона немає.
tournament-by-final = Місця — за фінальним столом. Очки за тури важать лише за рівності.
tournament-after-final = { $name }: місце { $place } у фіналі
tournament-beyond-final = { $name }: далі за очками, { $points }
tournament-new-champion = ✏️ Після виправлення підсумок турніру змінився. Тепер { $count ->
    [one] чемпіон
   *[other] чемпіони
} — <b>{ $name }</b>.
tournament-champion-gone = ✏️ Після виправлення підсумок турніру змінився: чемпіона тепер немає.
tournament-seated-again = ✏️ Після виправлення таблиця змінилася, тож ці столи пересідають. Розписи в них нові:
tournament-in-other-topic = Турнір цієї групи триває в іншій гілці. Показую його там.
tournament-cancelled = Турнір скасовано.
tournament-damaged = Вибачте: турнір цього чату пошкоджено, продовжити його не вийде. Зіграні ігри є в історії, і можна відкрити новий.
round-table = Тур { $round }, стіл { $number }

standings-after = після туру { $number } з { $rounds }
standings-at-end = підсумкова таблиця
standings-tie-breaks = За рівності важать перемоги, далі середні очки суперників, далі жереб.
standings-points = очки
standings-wins = перемоги
standings-opponents = суперн.
standings-finalists = місця за фінальним столом

## В особистих

notice-seat = Ваш <b>стіл { $number }</b>. Суперники: { $names }.
notice-pair = Ваша пара: { $names }.
notice-bye = У цьому турі вам не вистачило столу. Очки за це: { $points }.
notice-from-next = Ви граєте з наступного туру.
notice-no-partner = Ви вступите в гру, коли з вами буде партнер.
notice-standing = Ваше місце: { $place } з { $of }. Очки: { $points }.
notice-by-final = Ваше місце: { $place } з { $of }, за фінальним столом. Очки за тури: { $points }.
notice-withdrawn = Поки вас немає, за стіл я вас не саджаю. Очки лишаються вашими.

## Організатору

tournament-menu-text = { $stage ->
    [registration] Скільки турів і чи буде фінал? Щоб змінити правила, надішліть команду з ними ще раз.
    [paused] Наступний тур чекає на вашу команду.
   *[running] На паузі розпочатий тур дограють, а наступний чекає.
}
tournament-pause = ⏸ Пауза між турами
tournament-go-on = ▶️ Далі
tournament-remove = ✕ Прибрати гравця
tournament-whom-to-remove = Кого прибрати? Хто вже грав, повернутися не зможе.
tournament-cancel = Скасувати турнір
tournament-ask-to-cancel = Скасувати турнір? Столи зупиняться, чемпіона не буде.
tournament-cancel-yes = Так, скасувати

## Слова, які можна писати, малими літерами

keeper-typed-rounds = тури, турів, тур, раунди, раундів, раунд
keeper-typed-final = фінал, фіналу, з фіналом, і фінал, та фінал, фінальний стіл, і фінальний стіл
keeper-typed-no-final = без фіналу
keeper-typed-without = без
keeper-typed-live = наживо, вживу, живий, офлайн

## Відмови

error-tournament-in-groups = Для турніру потрібна група. Додайте мене туди й надішліть /tournament.
error-tournament-exists = У цій групі вже триває турнір. Скасувати його може організатор.
error-tournament-over = Цей турнір уже закінчився.
error-tournament-organiser-only = Це може лише організатор турніру або адмін.
error-tournament-goes-on = Турнірний стіл не можна зупинити чи поставити на паузу. Організатор може зробити паузу між турами або скасувати турнір.
error-tournament-not-your-table = Цей розпис ведуть гравці його столу, організатор і адміни.
error-tournament-rules-stand = У турнірі в усіх столів одні правила.
error-tournament-pairs-stand = У турнірі пари не змінюються, тож партнери мають сидіти навпроти.
error-tournament-too-few = Для турніру потрібно хоча б { $least } гравці.
error-tournament-full = У турнірі може бути до { $most } гравців.
error-tournament-too-late = Записуватися пізно: лишилося менше половини турів.
error-tournament-removed = Вас прибрано з цього турніру за рішенням організатора.
error-tournament-not-in = Ви не берете участі в цьому турнірі.
error-tournament-has-partner = У вас уже є партнер. Щоб змінити пару, вийдіть і запишіться знову.
error-tournament-partner-is-you = Це ваше імʼя. Його натискає ваш партнер.
error-tournament-needs-clock = В онлайн-турнірі потрібен час на хід, інакше його зможе затримати будь-хто.
error-tournament-rounds = «{ $text }» — не кількість турів. Напишіть «3 тури», від 1 до { $most }.
error-tournament-held = Розпис столу { $number } у турі { $round } відкрили знову. Закінчіть його, і турнір піде далі.
error-tournament-which-game = «{ $text }» починається не з гри. Спершу назвіть гру: { $games }.
error-tournament-said-twice = У рядку є і «{ $first }», і «{ $second }». Залиште щось одне.
error-tournament-pair-stakes = У турнірі пересідають, тому ставка одна на всіх, а окремих між двома місцями немає.
error-tournament-guest-names = Щоб записати гостей, напишіть імена з великої літери через кому.
