## Periods

period-pick = 📅 Рік або дати
period-done = Готово
period-from = З { $day }
period-to = По { $day }
period-since = з { $day }
period-until = по { $day }
stats-typed-all-time = весь час, увесь час, за весь час
stats-typed-since = з, із, від
stats-typed-until = по, до
stats-typed-during = за, у, в
stats-typed-year = рік, року, році, роки, р, р.

## The club rating, and who beats whom

club-rating-title = Рейтинг клубу
club-rating-note = Важить, кого ви обходите онлайн і наживо, а не як часто приходите. «?» — зіграно менше { $count } ігор.
club-rating-place = { $rating } · №{ $place }
top-ahead = вище
top-button = Лідери
grid-title = Хто кого
grid-button = Хто кого
grid-note = Кожен проти завсідників. Лиха доля й найкращий партнер — на картці в /stats.
grid-legend = Гравець ліворуч: скільки разів вище : нижче
grid-legend-shares = Якщо рахунок пішов на сотні — частка ігор, де вище
stats-nemesis = Лиха доля
stats-favourite-rival = Зручний суперник

## Records. A game's own are named by its engine's `feats`

records-title = Рекорди клубу
records-button = Рекорди
records-none = 📖 Книга клубу поки порожня. Перший запис зʼявиться після дограної гри без ботів (/play{ $bot }) або розпису за справжнім столом (/score{ $bot }).
records-blank-hint = Усі рекорди вільні
record-best = Найкраща гра
record-worst = Найгірша гра
record-margin = Найбільший відрив
record-comeback = Найкращий камбек
record-deal = Найкраща роздача
record-wins = Перемог поспіль
record-made_run = Зіграно замовлень поспіль
record-made = Зіграно замовлень за гру
record-top_bid = Найбільше зігране замовлення
record-best_hand = Найкраща комбінація
record-royalties = Бонусів за роздачу
record-fantasy_run = Фантазій поспіль
record-scoops = Скупів за гру
record-clean_run = Роздач без мертвої руки
record-fell = 📖 Рекорд клубу! { $title }: { $name }, { $value } (було { $old })
records-fell-too = 📖 І ще { $count }: /records

## A game's story

story-comeback = { $name }: відставання в { $deficit } після { $after }-ї роздачі, а з { $deal }-ї — попереду до кінця.
story-last-deal = { $name }: відставання в { $deficit } після { $after }-ї роздачі — і перемога в останній.
story-never-behind = { $name }: жодного разу не позаду, а з { $deal }-ї роздачі — попереду до кінця.

## The year

year-of-club = { $year } рік у клубі
year-subtitle = Рік за картковим столом
year-place = { $place }-е місце з { $count } за перемогами
year-people = { $count ->
    [one] гравець
    [few] гравці
   *[other] гравців
}
year-days = { $count ->
    [one] ігровий день
    [few] ігрові дні
   *[other] ігрових днів
}
year-places = місця
year-games-by-month = Ігри за місяцями
year-wins-by-month = Ігри за місяцями, зеленим — перемоги
year-honours = { $game }: головне за рік
year-strongest = Найкращий рейтинг
year-keenest = Найбільше ігор
year-rivalry = Дуель року
year-blank-hint = Оберіть інший рік кнопками
year-mine = 🙋 Мій рік
year-others = 👥 Гравці
year-whole-club = ← Рік клубу

## Refusals

error-stats-not-understood = Не розумію «{ $text }». Вкажіть гру, рік або дати: { $command } джокер 2019 або { $command } 01.03.2019-31.08.2019
error-stats-no-such-date = «{ $text }» — таких дат немає в календарі з { $first } по { $last } рік. Спершу день, потім місяць: 25.12.2019.
error-stats-period-backwards = «{ $text }»: кінець раніше за початок. Спершу вкажіть ранішу дату.
error-year-not-understood = «{ $text }» — це не рік і не імʼя зі складу клубу. Наприклад: { $command } 2019 Анна
error-year-not-played = Ваших ігор тут поки немає. Якщо ви грали гостем, знайдіть своє імʼя в { $command } і натисніть «Це я».
