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
on-course = ⭐ — іде на премію
this-trick = На столі: { $cards }
trick-taken = Бере { $name }: { $cards }
deal-ended = Ви: { $tricks } → <b>{ $points }</b>
last-trick = Минула взятка:
last-deal = Минула: { $tricks } → <b>{ $points }</b>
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
pulka-premia = ⭐ { $name }: усі замовлення зіграно, роздача { $deal } подвоюється, <b>{ $points }</b>
pulka-struck = ✂️ { $name }: через чужу премію викреслено найкращу роздачу ({ $deal }), <b>{ $points }</b>
pulka-three_hishts = 💥 { $name }: третя штанга, { $deal ->
    [0] викреслювати нічого, тому
   *[other] викреслено роздачу { $deal },
} <b>{ $points }</b>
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
place-or-type = Або напишіть: <code>Дп Дч / 9б / Тп Кп</code>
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
