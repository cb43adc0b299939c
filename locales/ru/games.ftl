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
    [0] пас, взято { $taken }
   *[other] заказ { $bid }, взято { $taken }
}
seat-taken = взято { $taken }
seat-score = счёт { $points }
bids-over = отнимаем { $count }
bids-under = пихаем { $count }
bids-even = заказы сошлись
on-course = ⭐ — идёт на премию
this-trick = На столе: { $cards }
trick-taken = Берёт { $name }: { $cards }
deal-ended = Вы: { $tricks } → { $points }
last-trick = Прошлая взятка:
last-deal = Прошлая: { $tricks } → { $points }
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
own-cards = У вас: { $cards }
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
pulka-premia = ⭐ { $name }: все заказы сыграны, раздача { $deal } удваивается, { $points }
pulka-struck = ✂️ { $name }: из-за чужой премии вычеркнута лучшая раздача ({ $deal }), { $points }
pulka-three_hishts = 💥 { $name }: третья штанга, { $deal ->
    [0] вычёркивать нечего, поэтому
   *[other] вычеркнута раздача { $deal },
} { $points }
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
place-or-type = Или напишите: <code>{ example-cards-placement }</code>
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

## Китайский покер: боксы и комбинации

row-top = Верхний
row-middle = Средний
row-bottom = Нижний
called-row-top = верхний, верх, вверх, наверх, вверху, сверху
called-row-middle = средний, сред, середина, середину, центр
called-row-bottom = нижний, низ, вниз, внизу, снизу

hand-high_card = Старшая карта
hand-pair = Пара
hand-two_pair = Две пары
hand-trips = Сет
hand-straight = Стрит
hand-flush = Флеш
hand-full_house = Фул-хаус
hand-quads = Каре
hand-straight_flush = Стрит-флеш
hand-royal_flush = Роял-флеш
hand-low = Лоу

special-moon = Выстрел в луну
special-moon-about = живая рука, у которой внизу нет даже пары и карты старше валета
special-dragon-about = все карты от двойки до туза
special-three_flushes-about = каждый бокс одной масти
special-three_straights-about = в каждом боксе карты идут подряд
special-six_pairs-about = двенадцать карт из тринадцати парные
special-dragon = Дракон
special-three_flushes = Три флеша
special-three_straights = Три стрита
special-six_pairs = Шесть пар

foul-top_over_middle = Верхний бокс старше среднего
foul-middle_over_bottom = Средний бокс старше нижнего
foul-top_over_bottom = Верхний бокс старше нижнего
foul-middle_not_low = В среднем боксе нет лоу

## Отказы

error-progressive-needs-pineapple = Прогрессивная фантазия бывает только в «Ананасе».
error-unclear-card = Не пойму, что за карта «{ $text }». Пишите достоинство, потом масть: { example-cards-listed }.
error-three-rows = Напишите три бокса сверху вниз через косую черту: { example-cards-placement }. Или назовите бокс: средний { example-cards-middle }.
error-which-row = В какой бокс положить { $card }? Пишите сначала бокс, потом карты: верх { example-cards-top }, низ { example-cards-bottom }.
error-board-size = В руке должно быть 13 карт, а не { $count }.
error-row-size = { $row ->
    [top] В верхнем боксе
    [middle] В среднем боксе
   *[bottom] В нижнем боксе
} должно быть { $size } { $size ->
    [few] карты
   *[many] карт
}, а не { $count }.
error-row-overflow = { $row ->
    [top] В верхнем боксе
    [middle] В среднем боксе
   *[bottom] В нижнем боксе
} { $room ->
    [0] больше нет места
    [one] осталось только одно место
    [few] только { $room } свободных места
   *[many] только { $room } свободных мест
}.
error-place-count = Нужно положить { $cards ->
    [one] одну карту
    [few] { $cards } карты
   *[many] { $cards } карт
}, а не { $count }.
error-already-placed = { $card } уже лежит в боксе. Назовите только новые карты.
error-points-sum = Очки за раздачу должны в сумме давать 0, а выходит { $total }.
error-fantasy-size = По этим правилам в фантазии не бывает столько карт: { $count }.
error-no-fantasy-here = По этим правилам фантазии нет.
error-fantasy-cap = { $seat } не может играть больше { $most } фантазий подряд.
error-board-differs = { $seat }: боксы не совпадают с записанными ходами.

## Подсказки

hint-board-odds = При таком ходе: мёртвая рука — { $fouls }%, фантазия — { $fantasy }%.
hint-board-fouls = При таком ходе: мёртвая рука — { $fouls }%.
hint-board-solved = Лучшая из всех раскладок. Бонусы: { $royalties }.
hint-board-stays = Лучшая из всех раскладок: вы остаётесь в фантазии. Бонусы: { $royalties }.
hint-board-special = Эта рука берёт с каждого соперника по { $points } вместо обычного счёта.
hint-board-lost = С этими картами рука мёртвая при любой раскладке.

## Почему компьютер сделал бы такой ход. Сам ход показан перед этими строками.

hint-plain = Совет навскидку, без перебора раскладов.
hint-tricks-trump = При таком выборе заказ сыгран в { $made }% просчитанных раскладов. Взяток в среднем: { $tricks }.
hint-tricks-bid = Такой заказ сыгран в { $made }% просчитанных раскладов. Взяток в среднем: { $tricks }.
hint-tricks-card = После этого хода заказ сыгран в { $made }% просчитанных раскладов.
hint-tricks-taken = Ваших взяток к концу раздачи, в среднем по просчитанным раскладам: { $tricks }.
hint-tricks-pair = После этого хода ваш заказ сыгран в { $made }% просчитанных раскладов, заказ партнёра — в { $partner }%.
hint-tricks-points = При счёте этого стола очки здесь важнее заказа. В среднем по просчитанным раскладам очков: { $points }, взяток: { $tricks }.
hint-tricks-look = Заказ втёмную явной выгоды не даёт. Если посмотреть карты, очков в среднем по просчитанным раскладам: { $points }.
hint-tricks-blind = Такой заказ сыгран в { $made }% просчитанных раскладов. Очков в среднем, с учётом множителя: { $points }.
hint-board-special-stack = Эта рука берёт с каждого соперника по { $points } вместо обычного счёта, но не больше его стека.

## Причина словами, перед цифрами

why-trump = Карт этой масти среди ваших трёх: { $count }.
why-no-trump = Ни одну вашу масть не стоит делать козырем.
why-bid-unseen = Своих карт не видно, так что решают шансы.
why-bid = { $strong ->
    [0] У вас нет ни джокера, ни козыря, ни туза.
   *[other] Джокеров, козырей и тузов на руке: { $strong }.
}
why-bid-lost = Заказ уже не сыграть: берите очки и мешайте другим.
why-play = { $wanted ->
    [0] Взятки вам не нужны
   *[other] { $need ->
        [0] Каждая взятка приносит очки
       *[other] Нужно ещё { $need }
    }
}{ $effect ->
    [beats] { $wanted ->
        [0] , но так риск наименьший.
       *[other] , а эта карта перебивает стол.
    }
    [ducks] { $wanted ->
        [0] , а эта карта не берёт.
       *[other] , но эту выгоднее пропустить.
    }
    [loses] . Перебить нечем, сбросьте эту.
    [leads_top] . Старше в этой масти ничего нет.
   *[leads_low] { $wanted ->
        [0] , а так можно отдать ход.
       *[other] . Этот заход выманит старшие карты.
    }
}
why-fantasy = С таким верхом вы идёте на фантазию.
why-row-improves = { $row } бокс: получается { $hand }.
why-flush-draw = { $row } бокс: собираете флеш.
why-nothing-improves = Комбинаций эти карты не дают, а так мешают меньше всего.
