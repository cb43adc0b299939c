## Игры на взятки

tricks-summary = Закажите взятки и возьмите ровно столько. В колоде { $cards } карт, { $count ->
    [0] джокера нет
    [one] джокер — { $jokers }
   *[other] джокеры — { $jokers }
}.
tricks-summary-real-jokers = Закажите взятки и возьмите ровно столько. { $cards } карты, из них два джокера.
trump-is = Козырь { $suit }
trump-named-by = Козырь выбирает { $name }
trump-none = Без козыря
trick-worth = за каждую { $points }
own-bid = { $bid ->
    [0] У вас пас
   *[other] Ваш заказ { $bid }
}
own-tricks = Вы: { $tricks }
bids-before = до вас: { $bids }
bids-so-far = всего заказано { $total } из { $cards }
bid-barred = { $bid ->
    [0] Пасовать нельзя.
   *[other] Только не { $bid }.
}
hisht = штанга
others-scores = { $seats }
others-taken = Взяли: { $seats }
others-tricks = Взял/заказ: { $seats }
seat-bid = { $bid ->
    [0] пас
   *[other] заказ { $bid }
}
seat-tricks = { $bid ->
    [0] пас, взял { $taken }
   *[other] заказ { $bid }, взял { $taken }
}
seat-taken = взял { $taken }
seat-score = счёт { $points }
bids-over = отнимаем { $count }
bids-under = пихаем { $count }
on-course = ⭐ — идёт на премию
this-trick = На столе: { $cards }
trick-taken = Берёт { $name }: { $cards }
deal-ended = Вы: { $tricks } → <b>{ $points }</b>
last-trick = Прошлая взятка:
last-deal = Прошлая: { $tricks } → <b>{ $points }</b>
tricks-review = Ваши взятки в раздаче { $number }
bid-pass = Пас
bid-made = { $bid ->
    [0] Пас
   *[other] Заказ { $bid }
}
waiting-naming = Козырь назначает { $name }…
waiting-bidding = Заказывает { $name }…
waiting-playing = Ходит { $name }…
your-trump = 👉 <b>Назначьте козырь.</b>
wait-for-turn = Ждите своего хода…
your-bid = 👉 <b>Ваш заказ.</b>
your-bid-dark = 👉 <b>Заказ втёмную.</b>
your-bid-blind = 👉 <b>Заказ втёмную: ×{ $times }.</b> Или откройте карты.
look = 👀 Посмотреть карты
blind = втёмную
sides-score = Вы и { $partner }: { $ours }, соперники: { $theirs }
own-stack = стек { $stack }
stacks = Стеки: { $seats }
stack-ran-out = 🪫 Стек кончился, не выплачено: { $points }.
your-lead = 👉 <b>Ваш заход.</b>
your-play = 👉 <b>Ваш ход.</b>
joker-ask = 👉 <b>Берёте взятку джокером?</b>
joker-ask-lead = 👉 <b>Масть?</b> ▲ по старшим, ▼ отдаю
joker-which-card = 👉 <b>Какой картой объявить?</b>
joker-high = беру
joker-low = отдаю
joker-led-high = по старшим { $suit }
joker-led-low = отдаю { $suit }
joker-face = Простой { $card }
joker-as = Другой картой…
pulka-over = Пулька сыграна
pulka-over-quietly = Пулька сыграна, премии нет
pulka-premia = ⭐ { $name }: все заказы сыграны, раздача { $deal } удваивается, <b>{ $points }</b>
pulka-struck = ✂️ { $name }: из-за чужой премии вычеркнута лучшая раздача ({ $deal }), <b>{ $points }</b>
pulka-three_hishts = 💥 { $name }: третья штанга, { $deal ->
    [0] вычёркивать нечего, поэтому
   *[other] вычеркнута раздача { $deal },
} <b>{ $points }</b>
error-bid-first = Сначала сделайте заказ.
error-already-played = Эта карта уже сыграна.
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
last-showdown = Прошлая: { $result }
special-explained = { $name }: <b>{ $special }</b>, то есть { $about }. Вместо обычного счёта — по { $points } с каждого.
specials-meet = Из двух таких рук получает старшая, а равные друг другу не платят.
fantasy-capped = { $name }: фантазия повторилась бы, но больше подряд по правилам нельзя.
place-top = верх
place-middle = сред.
place-bottom = низ
place-discard = в сброс
place-discards = В сброс: { $cards }
place-cards = 👉 <b>Положите { $count ->
    [1] одну
   *[other] { $count }
}</b>
place-or-type = Или напишите: <code>Дп Дч / 9б / Тп Кп</code>
place-royalties = Бонусы: { $points }
place-ready = 👉 <b>Подтвердите</b>
place-foul-warning = ⚠️ <b>Так рука точно мёртвая.</b>
place-undo = ↩ Отменить
place-clear = Очистить
place-confirm = ✅ Подтвердить
place-confirm-foul = ⚠️ Всё равно так
place-arrange = ✨ Разложить
place-by-rank = По старшинству
place-by-suit = По мастям
note-foul = мёртвая рука
note-scoop = скуп
note-royalties = бонусы { $points }
note-fantasy = ✨ идёт в фантазию
error-no-showdown-yet = Вскрытия ещё не было.
