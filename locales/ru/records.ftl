## Periods

period-pick = 📅 Год или даты
period-done = Готово
period-from = С { $day }
period-to = По { $day }
period-since = с { $day }
period-until = по { $day }
stats-typed-all-time = всё время, за всё время
stats-typed-since = с, со, от
stats-typed-until = по, до
stats-typed-during = за, в
stats-typed-year = год, года, году, годы, г, г., гг, гг.

## The club rating, and who beats whom

club-rating-title = Рейтинг клуба
club-rating-note = Важно, кого вы обходите онлайн и вживую, а не как часто приходите. «?» — сыграно меньше { $count } игр.
club-rating-place = { $rating } · №{ $place }
top-ahead = выше
top-button = Лидеры
grid-title = Кто кого
grid-button = Кто кого
grid-note = Каждый против завсегдатаев. Злой рок и лучший партнёр — на карточке в /stats.
grid-legend = Игрок слева: сколько раз выше : ниже
grid-legend-shares = Если счёт пошёл на сотни — доля игр, где выше
stats-nemesis = Злой рок
stats-favourite-rival = Удобный соперник

## Records. A game's own are named by its engine's `feats`

records-title = Рекорды клуба
records-button = Рекорды
records-none = 📖 Книга клуба пока пуста. Первая запись появится после доигранной игры без ботов (/play{ $bot }) или росписи за настоящим столом (/score{ $bot }).
records-blank-hint = Все рекорды свободны
record-best = Лучшая игра
record-worst = Худшая игра
record-margin = Самый большой отрыв
record-comeback = Лучший камбэк
record-deal = Лучшая раздача
record-wins = Побед подряд
record-made_run = Сыграно заказов подряд
record-made = Сыграно заказов за игру
record-top_bid = Крупнейший сыгранный заказ
record-best_hand = Лучшая комбинация
record-royalties = Бонусов за раздачу
record-fantasy_run = Фантазий подряд
record-scoops = Скупов за игру
record-clean_run = Раздач без мёртвой руки
record-fell = 📖 Рекорд клуба! { $title }: { $name }, { $value } (было { $old })
records-fell-too = 📖 И ещё { $count }: /records

## A game's story

story-comeback = { $name }: отставание в { $deficit } после { $after }-й раздачи, а { $deal ->
    [2] со
   *[other] с
} { $deal }-й — впереди до конца.
story-last-deal = { $name }: отставание в { $deficit } после { $after }-й раздачи — и победа в самой последней.
story-never-behind = { $name }: ни разу не позади, а { $deal ->
    [2] со
   *[other] с
} { $deal }-й раздачи — впереди до конца.

## The year

year-of-club = { $year } год в клубе
year-subtitle = Год за карточным столом
year-place = { $place }-е место из { $count } по победам
year-people = { $count ->
    [one] игрок
    [few] игрока
   *[other] игроков
}
year-days = { $count ->
    [one] игровой день
    [few] игровых дня
   *[other] игровых дней
}
year-places = места
year-games-by-month = Игры по месяцам
year-wins-by-month = Игры по месяцам, зелёным — победы
year-honours = { $game }: главное за год
year-strongest = Лучший рейтинг
year-keenest = Больше всех игр
year-rivalry = Дуэль года
year-blank-hint = Выберите другой год кнопками
year-mine = 🙋 Мой год
year-others = 👥 Игроки
year-whole-club = ← Год клуба

## Refusals

error-stats-not-understood = Не понимаю «{ $text }». Укажите игру, год или даты: { $command } джокер 2019 или { $command } 01.03.2019-31.08.2019
error-stats-no-such-date = «{ $text }» — таких дат нет в календаре с { $first } по { $last } год. Сначала день, потом месяц: 25.12.2019.
error-stats-period-backwards = «{ $text }»: конец раньше начала. Сначала укажите раннюю дату.
error-year-not-understood = «{ $text }» — это не год и не имя из состава клуба. Например: { $command } 2019 Анна
error-year-not-played = Ваших игр здесь пока нет. Если вы играли гостем, найдите своё имя в { $command } и нажмите «Это я».
