## Ігри на взятки

tricks-summary = Замовте взятки й візьміть рівно стільки. У колоді { $cards } карт, { $count ->
    [0] джокера немає
    [one] джокер — { $jokers }
   *[other] джокери — { $jokers }
}.
tricks-summary-real-jokers = Замовте взятки й візьміть рівно стільки. { $cards } карти, з них два джокери.
trump-is = Козир { $suit }
trump-named-by = Козир обирає { $name }
trump-none = Без козиря
trick-worth = за кожну { $points }
own-bid = { $bid ->
    [0] У вас пас
   *[other] Ви замовили { $bid }
}
own-tricks = Ви: { $tricks }
bids-before = до вас: { $bids }
bids-so-far = замовлено { $total } з { $cards }
bid-barred = { $bid ->
    [0] Пасувати не можна.
   *[other] Тільки не { $bid }.
}
hisht = штанга
others-scores = { $seats }
others-taken = Взято: { $seats }
others-tricks = Взято/замовлено: { $seats }
seat-bid = { $bid ->
    [0] пас
   *[other] замовлено { $bid }
}
seat-tricks = { $bid ->
    [0] пас, взято { $taken }
   *[other] взято { $taken } з { $bid }
}
seat-taken = взято { $taken }
seat-score = рахунок { $points }
bids-over = відбираємо { $count }
bids-under = пхаємо { $count }
bids-even = зійшлося
on-course = ⭐ — іде на премію
this-trick = На столі: { $cards }
trick-taken = Бере { $name }: { $cards }
deal-ended = Ви: { $tricks } → { $points }
last-trick = Минула взятка:
last-deal = Минула: { $tricks } → { $points }
tricks-review = Ваші взятки в роздачі { $number }
bid-pass = Пас
bid-made = { $bid ->
    [0] Пас
   *[other] Замовлено { $bid }
}
waiting-naming = Козир призначає { $name }…
waiting-bidding = Замовляє { $name }…
waiting-playing = Ходить { $name }…
your-trump = 👉 <b>Призначте козир.</b>
wait-for-turn = Чекайте свого ходу…
your-bid = 👉 <b>Замовляйте.</b>
your-bid-dark = 👉 <b>Замовте наосліп.</b>
your-bid-blind = 👉 <b>Замовте наосліп: ×{ $times }.</b> Або відкрийте карти.
look = 👀 Подивитися карти
blind = наосліп
sides-score = Ви і { $partner }: { $ours }, суперники: { $theirs }
own-stack = стек { $stack }
stacks = Стеки: { $seats }
stack-ran-out = 🪫 Стек скінчився, не виплачено: { $points }.
your-lead = 👉 <b>Вам заходити.</b>
your-play = 👉 <b>Ваш хід.</b>
own-cards = У вас: { $cards }
joker-ask = 👉 <b>Берете взятку джокером?</b>
joker-ask-lead = 👉 <b>Масть?</b> ▲ по старших, ▼ скидаю
joker-which-card = 👉 <b>Якою картою оголосити?</b>
joker-high = забираю
joker-low = скидаю
joker-led-high = по старших { $suit }
joker-led-low = скидаю { $suit }
joker-face = Проста { $card }
joker-as = Іншою картою…
pulka-over = Пульку зіграно
pulka-over-quietly = Пульку зіграно, премії немає
pulka-premia = ⭐ { $name }: усі замовлення зіграно, роздача { $deal } подвоюється, { $points }
pulka-struck = ✂️ { $name }: через чужу премію викреслено найкращу роздачу ({ $deal }), { $points }
pulka-three_hishts = 💥 { $name }: третя штанга, { $deal ->
    [0] викреслювати нічого, тому
   *[other] викреслено роздачу { $deal },
} { $points }
error-bid-first = Спершу зробіть замовлення.
error-already-played = Цю карту вже зіграно.
error-no-review = За цими правилами дивитися свої взятки не можна.
error-no-tricks-yet = У цій роздачі у вас поки немає взяток.

## Китайський покер

chinese-summary-pineapple = Три покерні руки в трьох рядах. Пʼять карт, потім по три: дві кладете, одну у скид.
chinese-summary-classic = Три покерні руки в трьох рядах. Пʼять карт, потім по одній.
chinese-summary-turbo = Три покерні руки в трьох рядах. Пʼять карт, потім двічі по чотири.
chinese-summary-pineapple27 = Ананас, у якому в середньому ряду виграє молодша рука.
chinese-summary-closed = Три покерні руки в трьох рядах: усі 13 карт одразу й сорочкою догори.
in-fantasy = ✨ У фантазії: { $names }
face-down = закрито
waiting-placing = { $count ->
    [1] Розкладає
   *[other] Розкладають
} { $names }…
showdown-of = Розкриття роздачі { $number }
last-showdown = Минула: { $result }
special-explained = { $name }: <b>{ $special }</b>, тобто { $about }. Замість звичайного рахунку — по { $points } з кожного.
specials-meet = Із двох таких рук отримує старша, а рівні одна одній не платять.
fantasy-capped = { $name }: фантазія повторилася б, але більше поспіль правила не дозволяють.
place-top = верх
place-middle = серед.
place-bottom = низ
place-discard = у скид
place-discards = У скид: { $cards }
place-cards = 👉 <b>Покладіть { $count ->
    [1] одну
   *[other] { $count }
}</b>
place-or-type = Або напишіть: <code>{ example-cards-placement }</code>
place-royalties = Бонуси: { $points }
place-ready = 👉 <b>Підтвердьте</b>
place-foul-warning = ⚠️ <b>Так рука точно мертва.</b>
place-undo = ↩ Скасувати
place-clear = Очистити
place-confirm = ✅ Підтвердити
place-confirm-foul = ⚠️ Усе одно так
place-arrange = ✨ Розкласти
place-by-rank = За старшинством
place-by-suit = За мастю
note-foul = мертва рука
note-scoop = скуп
note-royalties = бонуси { $points }
note-fantasy = ✨ іде у фантазію
error-no-showdown-yet = Розкриття ще не було.

## Китайський покер: ряди й комбінації

row-top = Верхній
row-middle = Середній
row-bottom = Нижній
called-row-top = верхній, верх, вгору, угору, нагору, догори, наверх, вгорі, угорі, зверху
called-row-middle = середній, серед, сер, середина, середину, всередину, центр
called-row-bottom = нижній, низ, вниз, униз, донизу, внизу, унизу, знизу

hand-high_card = Старша карта
hand-pair = Пара
hand-two_pair = Дві пари
hand-trips = Сет
hand-straight = Стрит
hand-flush = Флеш
hand-full_house = Фул-хаус
hand-quads = Каре
hand-straight_flush = Стрит-флеш
hand-royal_flush = Роял-флеш
hand-low = Лоу

special-moon = Постріл у місяць
special-moon-about = жива рука, у якої внизу немає ні пари, ні карти, старшої за валета
special-dragon-about = усі карти від двійки до туза
special-three_flushes-about = кожен ряд однієї масті
special-three_straights-about = у кожному ряду карти йдуть поспіль
special-six_pairs-about = дванадцять карт із тринадцяти мають пару
special-dragon = Дракон
special-three_flushes = Три флеші
special-three_straights = Три стрити
special-six_pairs = Шість пар

foul-top_over_middle = Верхній ряд старший за середній
foul-middle_over_bottom = Середній ряд старший за нижній
foul-top_over_bottom = Верхній ряд старший за нижній
foul-middle_not_low = У середньому ряду немає лоу

## Відмови

error-progressive-needs-pineapple = Прогресивна фантазія буває лише в «Ананасі».
error-unclear-card = Не розберу, що за карта «{ $text }». Пишіть спершу старшинство, потім масть: { example-cards-listed }.
error-three-rows = Напишіть три ряди згори вниз через скісну риску: { example-cards-placement }. Або назвіть ряд: середній { example-cards-middle }.
error-which-row = У який ряд покласти { $card }? Пишіть спершу ряд, потім карти: верх { example-cards-top }, низ { example-cards-bottom }.
error-board-size = У руці має бути 13 карт, а не { $count }.
error-row-size = { $row ->
    [top] У верхньому ряду
    [middle] У середньому ряду
   *[bottom] У нижньому ряду
} має бути { $size } { $size ->
    [few] карти
   *[many] карт
}, а не { $count }.
error-row-overflow = { $row ->
    [top] У верхньому ряду
    [middle] У середньому ряду
   *[bottom] У нижньому ряду
} { $room ->
    [0] більше немає місця
    [one] лишилося тільки одне місце
    [few] лише { $room } вільні місця
   *[many] лише { $room } вільних місць
}.
error-place-count = Треба покласти { $cards ->
    [one] одну карту
    [few] { $cards } карти
   *[many] { $cards } карт
}, а не { $count }.
error-already-placed = { $card } уже лежить у ряду. Назвіть лише нові карти.
error-points-sum = Очки за роздачу мають у сумі давати 0, а виходить { $total }.
error-fantasy-size = За цими правилами у фантазії не буває стільки карт: { $count }.
error-no-fantasy-here = За цими правилами фантазії немає.
error-fantasy-cap = { $seat }: фантазій поспіль може бути не більше ніж { $most }.
error-board-differs = { $seat }: ряди не збігаються із записаними ходами.

## Підказки

hint-board-odds = Після такого ходу: мертва рука — { $fouls }%, фантазія — { $fantasy }%.
hint-board-fouls = Після такого ходу: мертва рука — { $fouls }%.
hint-board-solved = Найкраща з усіх розкладок. Бонуси: { $royalties }.
hint-board-stays = Найкраща з усіх розкладок: ви лишаєтеся у фантазії. Бонуси: { $royalties }.
hint-board-special = Ця рука бере з кожного суперника по { $points } замість звичайного рахунку.
hint-board-lost = З цими картами рука мертва, хоч як розкладайте.

## Чому компʼютер зробив би такий хід. Сам хід показано перед цими рядками.

hint-plain = Порада на око, без перебору розкладів.
hint-tricks-trump = За такого вибору замовлення зіграно у { $made }% прорахованих розкладів. Взяток у середньому: { $tricks }.
hint-tricks-bid = Таке замовлення зіграно у { $made }% прорахованих розкладів. Взяток у середньому: { $tricks }.
hint-tricks-card = Після цього ходу замовлення зіграно у { $made }% прорахованих розкладів.
hint-tricks-taken = Ваших взяток до кінця роздачі, у середньому за прорахованими розкладами: { $tricks }.
hint-tricks-pair = Після цього ходу ваше замовлення зіграно у { $made }% прорахованих розкладів, партнерове — у { $partner }%.
hint-tricks-points = За підрахунком цього столу очки тут важливіші за замовлення. У середньому за прорахованими розкладами очок: { $points }, взяток: { $tricks }.
hint-tricks-look = Замовлення наосліп явної вигоди не дає. Якщо подивитися карти, очок у середньому за прорахованими розкладами: { $points }.
hint-tricks-blind = Таке замовлення зіграно у { $made }% прорахованих розкладів. Очок у середньому, з множником: { $points }.
hint-board-special-stack = Ця рука бере з кожного суперника по { $points } замість звичайного рахунку, але не більше за його стек.

## Причина словами, перед цифрами

why-trump = Карт цієї масті серед ваших трьох: { $count }.
why-no-trump = Жодну вашу масть не варто робити козирем.
why-bid-unseen = Своїх карт не видно, тож вирішують шанси.
why-bid = { $strong ->
    [0] У вас немає ні джокера, ні козиря, ні туза.
   *[other] Джокерів, козирів і тузів на руках: { $strong }.
}
why-bid-lost = Замовлення вже не зіграти: беріть очки й заважайте іншим.
why-play = { $wanted ->
    [0] Взятки вам не потрібні
   *[other] { $need ->
        [0] Кожна взятка дає очки
       *[other] Треба ще { $need }
    }
}{ $effect ->
    [beats] { $wanted ->
        [0] , але так ризик найменший.
       *[other] , а ця карта перебиває стіл.
    }
    [ducks] { $wanted ->
        [0] , а ця карта не бере.
       *[other] , але цю вигідніше пропустити.
    }
    [loses] . Перебити нічим, скиньте цю.
    [leads_top] . Старшої в цій масті немає.
   *[leads_low] { $wanted ->
        [0] , а так можна віддати хід.
       *[other] . Цей захід виманить старші карти.
    }
}
why-fantasy = З таким верхом ви йдете на фантазію.
why-row-improves = { $row } ряд: виходить { $hand }.
why-flush-draw = { $row } ряд: збираєте флеш.
why-nothing-improves = Комбінацій ці карти не дають, а так заважають найменше.
