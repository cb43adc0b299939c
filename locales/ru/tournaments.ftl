## Запись

tournament-choose =
    🏆 <b>По какой игре турнир?</b> От 4 до 64 игроков, онлайн или настоящими картами.

    Можно и одной строкой: <code>/tournament{ $bot } джокер быстрый 3 тура финал</code>
tournament-choose-live = 📝 вживую
tournament-title = Турнир: { $game }
tournament-rounds = { $count ->
    [one] { $count } тур
    [few] { $count } тура
   *[other] { $count } туров
}{ $final ->
    [0] { "" }
   *[other] { " " }и финальный стол
}
tournament-live = 📝 Настоящими картами: у каждого стола своя роспись
tournament-scoring = За первое место за столом { $first } очков, за последнее 0, остальным — равными ступенями.
tournament-needs = Нужно хотя бы { $least } игрока.
tournament-add-guests = Гостей организатор записывает <b>ответом</b> на это сообщение: <code>{ $pairs ->
    [0] Аня, Борис
   *[other] Аня+Вера, Борис+Глеб
}</code>
tournament-ask-guests = Записать { $count ->
    [1] такого игрока
   *[other] таких игроков
}? <b>{ $names }</b>
tournament-guests-yes = ✋ Да, записать
tournament-guests-no = Нет
tournament-find-partner = Чтобы встать с кем-то в пару, нажмите 🤝 с его именем. Остальных сведёт жребий.
tournament-join = ✋ Участвую
tournament-return = ✋ Я снова здесь
tournament-start = ▶️ Начать
tournament-menu = ⚙️ Организатору
tournament-joined = Вы в турнире.
tournament-joined-in = Вы в турнире чата <b>{ $title }</b>. Когда начнётся тур, я напишу сюда.
tournament-left = Вы вышли из турнира.
cards-in-private-only = Карты розданы: загляните в личку.
cards-sent-again = Ваши карты в личке.

## Туры

tournament-round = Тур { $number } из { $rounds }
tournament-final = Финальный стол
tournament-bye = Пропускает тур: { $name }
tournament-round-over = <b>{ $round }</b> сыгран.
tournament-next = { $coming ->
    [paused] ⏸ Следующий тур запустит организатор.
    [final] Финал через минуту.
   *[round] Следующий тур через минуту.
}
tournament-will-pause = ⏸ После этого тура будет пауза.
tournament-held = ⏸ Роспись открыли заново, и турнир ждёт, пока её закончат: { $tables }
tournament-waiting = Со следующего тура: { $names }
tournament-withdrawn = 💤 Вне турнира, пока не вернутся: { $names }
tournament-takes-entries = Опоздавшие ещё могут записаться.
tournament-champion = Турнир окончен. { $count ->
    [one] Чемпион
   *[other] Чемпионы
} — <b>{ $name }</b>!
tournament-no-champion = Турнир окончен. Ни одна игра не сыграна, так что чемпиона нет.
tournament-by-final = Места — по финальному столу. Очки за туры решают только при равенстве.
tournament-after-final = { $name }: { $place }-е место в финале
tournament-beyond-final = { $name }: дальше по очкам, { $points }
tournament-new-champion = ✏️ После исправления итог турнира изменился. Теперь { $count ->
    [one] чемпион
   *[other] чемпионы
} — <b>{ $name }</b>.
tournament-champion-gone = ✏️ После исправления итог турнира изменился: чемпиона теперь нет.
tournament-seated-again = ✏️ После исправления таблица изменилась, так что эти столы пересаживаются. Росписи у них новые:
tournament-in-other-topic = Турнир этой группы идёт в другой теме. Показываю его там.
tournament-cancelled = Турнир отменён.
tournament-damaged = Простите: турнир этого чата повреждён, продолжить его нельзя. Сыгранные игры есть в истории, и можно открыть новый.
round-table = Тур { $round }, стол { $number }

standings-after = после тура { $number } из { $rounds }
standings-at-end = итоговая таблица
standings-tie-breaks = При равенстве решают победы, потом средние очки соперников, потом жребий.
standings-points = очки
standings-wins = победы
standings-opponents = соперн.
standings-finalists = места по финальному столу

## В личке

notice-seat = Ваш <b>стол { $number }</b>. Соперники: { $names }.
notice-pair = Ваша пара: { $names }.
notice-bye = В этом туре вам не хватило стола, за это { $points } очков.
notice-from-next = Вы играете со следующего тура.
notice-no-partner = Вы вступите в игру, когда с вами будет партнёр.
notice-standing = Ваше место: { $place } из { $of }. Очки: { $points }.
notice-by-final = Ваше место: { $place } из { $of }, по финальному столу. Очки за туры: { $points }.
notice-withdrawn = Пока вас нет, за стол я вас не сажаю. Очки остаются вашими.

## Организатору

tournament-menu-text = { $stage ->
    [registration] Сколько туров и будет ли финал? Чтобы изменить правила, отправьте команду с ними ещё раз.
    [paused] Следующий тур ждёт вашей команды.
   *[running] На паузе начатый тур доигрывается, а следующий ждёт.
}
tournament-pause = ⏸ Пауза между турами
tournament-go-on = ▶️ Дальше
tournament-remove = ✕ Убрать игрока
tournament-whom-to-remove = Кого убрать? Кто уже играл, вернуться не сможет.
tournament-cancel = Отменить турнир
tournament-ask-to-cancel = Отменить турнир? Столы остановятся, чемпиона не будет.
tournament-cancel-yes = Да, отменить

## Слова, которые можно писать, строчными

keeper-typed-rounds = туры, туров, тура, тур, раунды, раундов, раунда
keeper-typed-final = финал, финала, с финалом, и финал, финальный стол, и финальный стол
keeper-typed-no-final = без финала
keeper-typed-without = без
keeper-typed-live = вживую, живой, офлайн

## Отказы

error-tournament-in-groups = Для турнира нужна группа. Добавьте меня туда и отправьте /tournament.
error-tournament-exists = В этой группе уже идёт турнир. Отменить его может организатор.
error-tournament-over = Этот турнир уже закончился.
error-tournament-organiser-only = Это может только организатор турнира или админ.
error-tournament-goes-on = Турнирный стол нельзя остановить или поставить на паузу. Организатор может сделать паузу между турами или отменить турнир.
error-tournament-not-your-table = Эту роспись ведут игроки её стола, организатор и админы.
error-tournament-rules-stand = В турнире у всех столов одни правила.
error-tournament-pairs-stand = В турнире пары не меняются, так что партнёры должны сидеть напротив.
error-tournament-too-few = Для турнира нужно хотя бы { $least } игрока.
error-tournament-full = В турнире может быть не больше { $most } игроков.
error-tournament-too-late = Записываться поздно: осталось меньше половины туров.
error-tournament-removed = Организатор убрал вас из этого турнира.
error-tournament-not-in = Вы не участвуете в этом турнире.
error-tournament-has-partner = У вас уже есть партнёр. Чтобы сменить его, выйдите и запишитесь снова.
error-tournament-partner-is-you = Это ваше имя. Его нажимает ваш партнёр.
error-tournament-needs-clock = В онлайн-турнире нужно время на ход, иначе его сможет задержать любой.
error-tournament-rounds = «{ $text }» — не число туров. Напишите «3 тура», от 1 до { $most }.
error-tournament-held = Роспись стола { $number } в туре { $round } открыли заново. Закончите её, и турнир пойдёт дальше.
error-tournament-which-game = «{ $text }» начинается не с игры. Сначала назовите игру: { $games }.
error-tournament-said-twice = В строке есть и «{ $first }», и «{ $second }». Оставьте что-то одно.
error-tournament-pair-stakes = В турнире пересаживаются, поэтому ставка одна на всех, а отдельных между двумя местами нет.
error-tournament-guest-names = Чтобы записать гостей, напишите имена с большой буквы через запятую.
