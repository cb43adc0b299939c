## Надписи на картинках. Места мало: чем короче, тем лучше.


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
picture-taken = { $bid ->
    [0] пас
   *[other] заказ { $bid }
}, взято { $taken }
picture-took = взято { $taken }
picture-score = счёт
picture-side-score = у пары
picture-blind-short = тёмн.
picture-last-trick = Прошлая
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
picture-bids-over = Отнимаем { $count }
picture-bids-under = Пихаем { $count }
picture-bids-even = Заказы сошлись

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
picture-key-fantasy = в фантазии
picture-key-scoop = скуп против всех
picture-key-foul = мёртвая рука
picture-extra-deal = доп.

## Китайский покер

picture-variant-pineapple = Ананас
picture-variant-classic = Классика
picture-variant-turbo = Турбо
picture-variant-pineapple27 = Ананас 2-7
picture-variant-closed = Закрытый
picture-fantasy = фантазия · { $cards }
picture-setting = раскладывает…
picture-set = готово
picture-discards = Сброс
picture-hand = Ваши карты
picture-to-place = Ваши карты: положите { $count }
picture-no-cards = На руках карт нет
picture-showdown = Вскрытие · раздача { $number }
picture-several = { $rank ->
    [r2] двоек
    [r3] троек
    [r4] четвёрок
    [r5] пятёрок
    [r6] шестёрок
    [r7] семёрок
    [r8] восьмёрок
    [r9] девяток
    [rT] десяток
    [rJ] валетов
    [rQ] дам
    [rK] королей
   *[rA] тузов
}
picture-hand-name = { $category ->
    [high_card] { $name } { $rank }
    [pair] { $name } { $several }
    [trips] { $name } { $several }
    [quads] { $name } { $several }
    [two_pair] { $name }, { $rank } и { $second }
    [full_house] { $name }, { $rank } и { $second }
    [royal_flush] { $name }
   *[straight] { $name } до { $rank }
}
picture-foul = мёртвая рука
picture-both-foul = Обе руки мёртвые
picture-to-fantasy = В фантазию: { $cards } карт
picture-duel-top = верх
picture-duel-middle = сред.
picture-duel-bottom = низ
picture-duel-bonus = скуп
picture-duel-more-rows = перевес
picture-duel-royalties = разница бонусов
picture-duel-total = итог
