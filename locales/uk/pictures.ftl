## Написи на картинках. Місця мало: що коротше, то краще.


## Стіл в іграх на взятки

picture-deal = Роздача { $number }
picture-deal-of = Роздача { $number } з { $deals }
picture-trump = козир
picture-no-trump = немає
picture-trump-naming = обирають
picture-dealer = роздає
picture-lead = захід
picture-call-high = забираю
picture-call-low = скидаю
picture-call-as = як { $rank }
picture-bid = замов. { $bid }
picture-pass = пас
picture-taken = { $bid ->
    [0] пас, взято { $taken }
   *[other] взято { $taken } з { $bid }
}
picture-took = взято { $taken }
picture-score = рахунок
picture-side-score = у пари
picture-blind-short = сліп.
picture-last-trick = Минула
picture-tricks = { $count ->
    [one] { $count } взятка
    [few] { $count } взятки
   *[many] { $count } взяток
}
picture-phase-naming = Вибір козиря
picture-phase-bidding = Замовляють
picture-phase-playing = Перша взятка
picture-phase-done = Роздачу зіграно
picture-trick-of = Взятка { $number } з { $tricks }
picture-as-dealt = Розклад
picture-on-course = іде на премію
picture-bids-over = Відбираємо { $count }
picture-bids-under = Пхаємо { $count }
picture-bids-even = Зійшлося

## Розпис

picture-sheet = Розпис
picture-page = аркуш { $page } з { $pages }
picture-total = Разом
picture-line-carried = Перенос
picture-line-pulka = Пулька { $number }
picture-line-premia = премія
picture-line-three_hishts = 3 штанги
picture-line-fine = штраф
picture-line-bonus = бонус
picture-kind-dark = темна
picture-kind-no_trump = б/к
picture-kind-gold = золот.
picture-kind-misere = мізер
picture-kind-forehead = лоб
picture-key-made = зіграно
picture-key-over = перебір
picture-key-under = недобір
picture-key-hisht = штанга
picture-key-doubled = подвоєно
picture-key-fantasy = у фантазії
picture-key-scoop = скуп проти всіх
picture-key-foul = мертва рука
picture-extra-deal = дод.

## Китайський покер

picture-variant-pineapple = Ананас
picture-variant-classic = Класика
picture-variant-turbo = Турбо
picture-variant-pineapple27 = Ананас 2-7
picture-variant-closed = Закритий
picture-fantasy = фантазія · { $cards }
picture-setting = розкладає…
picture-set = готово
picture-discards = Скид
picture-hand = Ваші карти
picture-to-place = Ваші карти: покладіть { $count }
picture-no-cards = На руках карт немає
picture-showdown = Розкриття · роздача { $number }
picture-several = { $rank ->
    [r2] двійок
    [r3] трійок
    [r4] четвірок
    [r5] пʼятірок
    [r6] шісток
    [r7] сімок
    [r8] вісімок
    [r9] девʼяток
    [rT] десяток
    [rJ] валетів
    [rQ] дам
    [rK] королів
   *[rA] тузів
}
picture-hand-name = { $category ->
    [high_card] { $name } { $rank }
    [pair] { $name } { $several }
    [trips] { $name } { $several }
    [quads] { $name } { $several }
    [two_pair] { $name }, { $rank } і { $second }
    [full_house] { $name }, { $rank } і { $second }
    [royal_flush] { $name }
   *[straight] { $name } до { $rank }
}
picture-foul = мертва рука
picture-both-foul = Обидві руки мертві
picture-to-fantasy = У фантазію: { $cards } карт
picture-duel-top = верх
picture-duel-middle = серед.
picture-duel-bottom = низ
picture-duel-bonus = скуп
picture-duel-more-rows = більш.
picture-duel-royalties = різниця бонусів
picture-duel-total = разом
