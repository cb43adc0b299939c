## Игры на взятки

tricks-summary = Закажите взятки и возьмите ровно столько. В колоде { $cards } карт, { $count ->
    [one] джокер —
   *[other] джокеры —
} { $jokers }.
tricks-summary-real-jokers = Закажите взятки и возьмите ровно столько. { $cards } карты, из них два джокера.
trump-is = Козырь: { $suit }
trump-none = Без козыря
trump-unnamed = Козырь ещё не назначен
turned-stock = открыта { $card }
turned-dealers = у сдающего { $card }
trick-worth = Без заказов, за каждую взятку { $points }
seat-deals = сдаёт
seat-bid = { $bid ->
    [0] пас
   *[other] заказ { $bid }
}
seat-tricks = { $bid ->
    [0] пас, взято { $taken }
   *[other] заказ { $bid }, взято { $taken }
}
seat-taken = взято { $taken }
seat-score = счёт { $points }
bids-over = Заказов на { $count } больше, чем взяток
bids-under = Заказов на { $count } меньше, чем взяток
bids-even = Заказов ровно столько, сколько взяток
on-course = ⭐ — идёт на премию
deal-played = Последняя взятка раздачи { $number }.{ $left ->
    [0] { "" }
   *[other] { " " }Следующая уже у игроков на руках.
}
this-trick = На столе:
last-trick = Прошлая взятка — { $name }:
last-deal = Прошлая раздача: { $points }
tricks-review = Ваши взятки в раздаче { $number }
bid-pass = Пас
bid-made = { $bid ->
    [0] Пас
   *[other] Заказ { $bid }
}
waiting-naming = Козырь назначает { $name }…
waiting-bidding = Заказывает { $name }…
waiting-playing = Ходит { $name }…
your-trump = 👉 <b>Назначьте козырь</b> по первым трём картам.
your-bid = 👉 <b>Ваш заказ.</b> Сколько взяток возьмёте?
your-bid-dark = 👉 <b>Ваш заказ, втёмную.</b> Карты откроются, когда закажут все.
your-bid-forehead = 👉 <b>Ваш заказ.</b> Вы видите все карты, кроме своей.
your-lead = 👉 <b>Ваш заход.</b>
your-play = 👉 <b>Ваш ход.</b>
joker-ask = 👉 <b>Берёте эту взятку джокером?</b>
joker-ask-lead = 👉 <b>В какую масть заходите джокером?</b> «По старшим» — чтобы взять, «отдаю» — чтобы отдать.
joker-which-card = 👉 <b>Какой картой объявить джокера?</b>
joker-high = беру
joker-low = отдаю
joker-led-high = по старшим { $suit }
joker-led-low = отдаю { $suit }
joker-face = Как простую { $card }
joker-as = Как другую карту…
pulka-over = Пулька сыграна
pulka-over-quietly = Пулька сыграна, премии нет
pulka-premia = ⭐ { $name }: все заказы сыграны, раздача { $deal } удваивается, <b>{ $points }</b>
pulka-struck = ✂️ { $name }: из-за чужой премии вычеркнута лучшая раздача ({ $deal }), <b>{ $points }</b>
pulka-three_hishts = 💥 { $name }: третья штанга, { $deal ->
    [0] вычёркивать нечего, поэтому
   *[other] вычеркнута раздача { $deal },
} <b>{ $points }</b>
error-bid-first = Сначала сделайте заказ.
error-no-review = По этим правилам смотреть свои взятки нельзя.
error-no-tricks-yet = В этой раздаче у вас пока нет взяток.

## Китайский покер

chinese-summary-pineapple = Три покерные руки в трёх боксах. Пять карт, потом по три: две кладёте, одну в сброс.
chinese-summary-classic = Три покерные руки в трёх боксах. Пять карт, потом по одной.
chinese-summary-turbo = Три покерные руки в трёх боксах. Пять карт, потом дважды по четыре.
chinese-summary-pineapple27 = Ананас, в котором в среднем боксе выигрывает младшая рука.
chinese-summary-closed = Три покерные руки в трёх боксах: все 13 карт сразу и взакрытую.
in-fantasy = ✨ В фантазии: { $names }
face-down = взакрытую
waiting-placing = { $count ->
    [1] Раскладывает
   *[other] Раскладывают
} { $names }…
showdown-of = Вскрытие раздачи { $number }
place-top = верх
place-middle = центр
place-bottom = низ
place-discard = в сброс
place-discards = В сброс: { $cards }
place-cards = 👉 <b>Положите { $count ->
    [1] одну карту
    [few] { $count } карты
   *[many] { $count } карт
}.</b>
place-or-type = Нажимайте кнопки или напишите боксы сверху вниз: <code>Дп Дч / 9б / Тп Кп</code>
place-royalties = Бонусы: { $points }
place-ready = 👉 <b>Подтвердите</b> или нажмите на карту, чтобы вернуть её.
place-foul-warning = ⚠️ <b>С таким раскладом рука точно мёртвая.</b>
place-undo = ↩ Отменить
place-clear = Очистить
place-confirm = ✅ Подтвердить
place-confirm-foul = ⚠️ Всё равно подтвердить
place-arrange = ✨ Разложить за меня
place-by-rank = По старшинству
place-by-suit = По мастям
note-foul = мёртвая рука
note-scoop = скуп
note-royalties = бонусы { $points }
note-fantasy = ✨ идёт в фантазию
error-no-showdown-yet = Вскрытия ещё не было.
