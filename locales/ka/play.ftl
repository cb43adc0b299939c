## ჯოკერი და წერითი პოკერი

tricks-summary = თქვით, რამდენ ხელს წაიღებთ, და ზუსტად იმდენი წაიღეთ. { $cards } კარტი; { $count ->
    [0] ჯოკერი არ არის
    [one] ჯოკერია { $jokers }
   *[other] ჯოკრებია { $jokers }
}.
tricks-summary-real-jokers = თქვით, რამდენ ხელს წაიღებთ, და ზუსტად იმდენი წაიღეთ. { $cards } კარტი, მათგან ორი ჯოკერია.
trump-is = კოზირი { $suit }
trump-named-by = კოზირს ირჩევს { $name }
trump-none = ბეზი
trick-worth = თითოზე { $points }
own-bid = { $bid ->
    [0] თქვენ: პასი
   *[other] თქვენი ნათქვამი: { $bid }
}
own-tricks = თქვენ: { $tricks }
bids-before = თქვენამდე: { $bids }
bids-so-far = ნათქვამია { $total }/{ $cards }
bid-barred = { $bid ->
    [0] პასის გარდა.
   *[other] { $bid }-ის გარდა.
}
hisht = ხიშტი
others-scores = { $seats }
others-taken = წაიღეს: { $seats }
others-tricks = წაიღო/თქვა: { $seats }
seat-bid = { $bid ->
    [0] პასი
   *[other] თქვა { $bid }
}
seat-tricks = { $bid ->
    [0] პასი, წაიღო { $taken }
   *[other] თქვა { $bid }, წაიღო { $taken }
}
seat-taken = წაიღო { $taken }
seat-score = ქულა { $points }
bids-over = წაგლეჯვა { $count }
bids-under = შეტენვა { $count }
on-course = ⭐ პრემიაზე მიდის
this-trick = მაგიდაზე: { $cards }
trick-taken = იღებს { $name }: { $cards }
deal-ended = თქვენ: { $tricks } → <b>{ $points }</b>
last-trick = წინა ხელი:
last-deal = წინა: { $tricks } → <b>{ $points }</b>
tricks-review = თქვენი წაღებული, დარიგება { $number }
bid-pass = პასი
bid-made = { $bid ->
    [0] პასი
   *[other] ნათქვამი: { $bid }
}
waiting-naming = კოზირს ირჩევს { $name }…
waiting-bidding = ამბობს { $name }…
waiting-playing = ჩამოდის { $name }…
your-trump = 👉 <b>აირჩიეთ კოზირი.</b>
wait-for-turn = დაელოდეთ თქვენს სვლას…
your-bid = 👉 <b>რამდენს ამბობთ?</b>
your-bid-dark = 👉 <b>თქვით ბნელში.</b>
your-bid-blind = 👉 <b>თქვით ბრმად: ×{ $times }.</b> ან ჯერ ნახეთ.
look = 👀 კარტის ნახვა
blind = ბრმად
sides-score = თქვენ და { $partner }: { $ours }, ისინი: { $theirs }
own-stack = სტეკი { $stack }
stacks = სტეკები: { $seats }
stack-ran-out = 🪫 სტეკი ამოიწურა, გადაუხდელი დარჩა { $points }.
your-lead = 👉 <b>თქვენ იწყებთ.</b>
your-play = 👉 <b>თქვენი სვლაა.</b>
joker-ask = 👉 <b>ჯოკერით მიგაქვთ?</b>
joker-ask-lead = 👉 <b>ფერი?</b> ▲ მაღალი, ▼ წაიღოს
joker-which-card = 👉 <b>რომელ კარტად აცხადებთ?</b>
joker-high = მოჯოკრა
joker-low = ნიჟე
joker-led-high = მაღალი { $suit }
joker-led-low = წაიღოს { $suit }
joker-face = უბრალო { $card }
joker-as = სხვა კარტად…
pulka-over = პულკა დასრულდა
pulka-over-quietly = პულკა დასრულდა, პრემიაზე ვერავინ გავიდა
pulka-premia = ⭐ { $name } პრემიაზე გავიდა: დარიგება { $deal } ორმაგდება, <b>{ $points }</b>
pulka-struck = ✂️ { $name }: სხვისი პრემიის გამო ეშლება საუკეთესო დარიგება ({ $deal }), <b>{ $points }</b>
pulka-three_hishts = 💥 { $name }: მესამე ხიშტი, { $deal ->
    [0] მოსაშლელი არაფერია, ამიტომ
   *[other] ეშლება დარიგება { $deal },
} <b>{ $points }</b>
error-bid-first = ჯერ თქვით, რამდენს წაიღებთ.
error-already-played = ეს კარტი უკვე ნათამაშებია.
error-no-review = ამ წესებით წაღებული ხელების ნახვა არ შეიძლება.
error-no-tricks-yet = ამ დარიგებაში ჯერ არაფერი წაგიღიათ.

## ჩინური პოკერი

chinese-summary-pineapple = პოკერის კომბინაციები სამ რიგად. ხუთი კარტი, მერე სამ-სამი: ორს დებთ, ერთს აგდებთ.
chinese-summary-classic = პოკერის კომბინაციები სამ რიგად. ხუთი კარტი, მერე თითო-თითო.
chinese-summary-turbo = პოკერის კომბინაციები სამ რიგად. ხუთი კარტი, მერე ორჯერ ოთხ-ოთხი.
chinese-summary-pineapple27 = ანანასი, სადაც შუა რიგში უფრო დაბალი იგებს.
chinese-summary-closed = პოკერის კომბინაციები სამ რიგად: 13-ვე კარტი ერთბაშად და დახურულად.
in-fantasy = ✨ ფანტაზიაში: { $names }
face-down = დახურული
waiting-placing = { $count ->
    [1] ალაგებს
   *[other] ალაგებენ
} { $names }…
showdown-of = გახსნა, დარიგება { $number }
last-showdown = წინა: { $result }
special-explained = { $name }: <b>{ $special }</b>, ანუ { $about }. ჩვეულებრივი ანგარიშის ნაცვლად თითო მეტოქისგან { $points } ქულას იღებს.
specials-meet = ორი ასეთი კომბინაციიდან უფრო მაღალი იგებს, ტოლები კი ერთმანეთს არ უხდიან.
fantasy-capped = { $name } ფანტაზიაში დარჩებოდა, მაგრამ წესებით ზედიზედ მეტი არ შეიძლება.
place-top = ზედა
place-middle = შუა
place-bottom = ქვედა
place-discard = აგდებთ
place-discards = აგდებთ: { $cards }
place-cards = 👉 <b>დადეთ { $count } კარტი</b>
place-or-type = ან დაწერეთ: <code>დყ დგ / 9აგ / ტყ კყ</code>
place-royalties = ბონუსი: { $points }
place-ready = 👉 <b>დაადასტურეთ</b>
place-foul-warning = ⚠️ <b>ასე უეჭველად ფოლია.</b>
place-undo = ↩ უკან
place-clear = თავიდან
place-confirm = ✅ მზადაა
place-confirm-foul = ⚠️ მაინც ასე
place-arrange = ✨ დამილაგე
place-by-rank = სიდიდით
place-by-suit = ფერებით
note-foul = ფოლი
note-scoop = სკუპი
note-royalties = ბონუსი { $points }
note-fantasy = ✨ ფანტაზიაში გადის
error-no-showdown-yet = კარტი ჯერ არ გახსნილა.
