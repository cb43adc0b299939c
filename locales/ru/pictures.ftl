## Надписи на картинках. Места мало: чем короче, тем лучше.

picture-joker-index = ДЖОКЕР

## Стол в играх со взятками

picture-deal = Раздача { $number }
picture-deal-of = Раздача { $number } из { $deals }
picture-trump = козырь
picture-no-trump = нет
picture-trump-naming = выбирают
picture-dealer = сдаёт
picture-lead = заход
picture-call-high = беру
picture-call-low = отдаю
picture-call-as = как { $rank }
picture-bid = заказ { $bid }
picture-pass = пас
picture-taken = { $taken } из { $bid }
picture-tricks = { $count ->
    [one] { $count } взятка
    [few] { $count } взятки
   *[many] { $count } взяток
}
picture-phase-naming = Выбор козыря
picture-phase-bidding = Идут заказы
picture-phase-playing = Первая взятка
picture-phase-done = Раздача сыграна
picture-trick-of = Взятка { $number } из { $tricks }
picture-as-dealt = Расклад
picture-on-course = идёт на премию
picture-bids-over = Перезаказ на { $count }
picture-bids-under = Недозаказ на { $count }
picture-bids-even = Заказано ровно

## Роспись

picture-sheet = Роспись
picture-page = лист { $page } из { $pages }
picture-total = Итого
picture-line-carried = Перенос
picture-line-pulka = Пулька { $number }
picture-line-premia = премия
picture-line-three_hishts = 3 штанги
picture-line-fine = штраф
picture-line-bonus = бонус
picture-kind-dark = тёмн.
picture-kind-no_trump = б/к
picture-kind-gold = золот.
picture-kind-misere = мизер
picture-kind-forehead = лоб
picture-key-made = заказ сыгран
picture-key-over = перебор
picture-key-under = недобор
picture-key-hisht = штанга
picture-key-doubled = удвоено
