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
bids-even = შევსებულია
on-course = ⭐ პრემიაზე მიდის
this-trick = მაგიდაზე: { $cards }
trick-taken = იღებს { $name }: { $cards }
deal-ended = თქვენ: { $tricks } → { $points }
last-trick = წინა ხელი:
last-deal = წინა: { $tricks } → { $points }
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
own-cards = გაქვთ: { $cards }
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
pulka-premia = ⭐ { $name } პრემიაზე გავიდა: დარიგება { $deal } ორმაგდება, { $points }
pulka-struck = ✂️ { $name }: სხვისი პრემიის გამო ეშლება საუკეთესო დარიგება ({ $deal }), { $points }
pulka-three_hishts = 💥 { $name }: მესამე ხიშტი, { $deal ->
    [0] მოსაშლელი არაფერია, ამიტომ
   *[other] ეშლება დარიგება { $deal },
} { $points }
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
place-or-type = ან დაწერეთ: <code>{ example-cards-placement }</code>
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

## ჩინური პოკერი: რიგები და კომბინაციები

row-top = ზედა
row-middle = შუა
row-bottom = ქვედა
called-row-top = ზედა, ზედა რიგი, ზემოთ, ზევით, მაღლა
called-row-middle = შუა, შუა რიგი, შუაში
called-row-bottom = ქვედა, ქვედა რიგი, ქვემოთ, ქვევით, დაბლა

hand-high_card = მაღალი კარტი
hand-pair = წყვილი
hand-two_pair = ორი წყვილი
hand-trips = სამეული
hand-straight = სტრიტი
hand-flush = ფლეში
hand-full_house = ფულ ჰაუსი
hand-quads = კარე
hand-straight_flush = სტრიტ ფლეში
hand-royal_flush = როიალ ფლეში
hand-low = ლოუ

special-moon = მთვარე
special-moon-about = წესიერი დაფა, რომლის ქვედა რიგშიც ვალეტზე უკეთესი არაფერია
special-dragon-about = ყველა სიდიდის თითო კარტი
special-three_flushes-about = თითო რიგი ერთი ფერისაა
special-three_straights-about = თითო რიგი მიმდევრობითაა
special-six_pairs-about = ცამეტიდან თორმეტი კარტი წყვილებშია
special-dragon = დრაკონი
special-three_flushes = სამი ფლეში
special-three_straights = სამი სტრიტი
special-six_pairs = ექვსი წყვილი

foul-top_over_middle = ზედა შუაზე ძლიერია
foul-middle_over_bottom = შუა ქვედაზე ძლიერია
foul-top_over_bottom = ზედა ქვედაზე ძლიერია
foul-middle_not_low = შუა რიგი ლოუ არ არის

## უარი

error-progressive-needs-pineapple = მზარდი ფანტაზია მხოლოდ ანანასშია.
error-unclear-card = ვერ გავიგე, რა კარტია „{ $text }“. დაწერეთ ჯერ სიდიდე, მერე ფერი (ყ, გ, აგ, ჯ): { example-cards-listed }. ან სიტყვებით: ყვავის დამა.
error-three-rows = დაწერეთ სამი რიგი ზემოდან ქვემოთ, დახრილი ხაზებით: { example-cards-placement }. ან დაასახელეთ რიგი: შუა { example-cards-middle }.
error-which-row = რომელ რიგში დავდო { $card }? დაწერეთ ჯერ რიგი, მერე კარტი: ზედა { example-cards-top }, ქვედა { example-cards-bottom }.
error-board-size = დაფაზე 13 კარტი უნდა იყოს და არა { $count }.
error-row-size = { $row ->
    [top] ზედა
    [middle] შუა
   *[bottom] ქვედა
} რიგში { $size } კარტი უნდა იყოს და არა { $count }.
error-row-overflow = { $row ->
    [top] ზედა
    [middle] შუა
   *[bottom] ქვედა
} რიგში { $room ->
    [0] ადგილი აღარ არის
   *[other] მხოლოდ { $room } ადგილი დარჩა
}.
error-place-count = უნდა დადოთ { $cards } კარტი და არა { $count }.
error-already-placed = { $card } უკვე დაფაზეა. დაწერეთ მხოლოდ ახალი კარტი.
error-points-sum = დარიგების ქულების ჯამი 0 უნდა იყოს, აქ კი გამოდის { $total }.
error-fantasy-size = ამ წესებით { $count }-კარტიანი ფანტაზია არ არსებობს.
error-no-fantasy-here = ამ წესებით ფანტაზია არ არის.
error-fantasy-cap = { $seat }: ზედიზედ მაქსიმუმ { $most } ფანტაზია შეიძლება.
error-board-differs = { $seat }: დაფა დადებულ კარტს არ ემთხვევა.

## რჩევები

hint-board-odds = ამ სვლით: ფოლი { $fouls }%, ფანტაზია { $fantasy }%.
hint-board-fouls = ამ სვლით: ფოლი { $fouls }%.
hint-board-solved = საუკეთესო განლაგებაა. ბონუსი: { $royalties }.
hint-board-stays = საუკეთესო განლაგებაა: ფანტაზიაში რჩებით. ბონუსი: { $royalties }.
hint-board-special = ეს კომბინაცია ჩვეულებრივი ანგარიშის ნაცვლად თითო მეტოქისგან { $points } ქულას იღებს.
hint-board-lost = ეს კარტი როგორც არ უნდა დაალაგოთ, ფოლია.

## რატომ ითამაშებდა ბოტი ასე. თვითონ სვლა ამ ტექსტების წინ ჩანს.

hint-plain = შეფასებულია თვალით, დარიგების სიმულაციის გარეშე.
hint-tricks-trump = ამ კოზირით ნათქვამი სიმულაციების { $made }%-ში შესრულდა. საშუალოდ { $tricks } ხელი.
hint-tricks-bid = შესრულდა სიმულაციების { $made }%-ში. საშუალოდ { $tricks } ხელი.
hint-tricks-card = ამ სვლის შემდეგ თქვენი ნათქვამი სიმულაციების { $made }%-ში შესრულდა.
hint-tricks-taken = სიმულაციებში ბოლომდე საშუალოდ { $tricks } ხელი მიგაქვთ.
hint-tricks-pair = ამ სვლის შემდეგ თქვენი ნათქვამი სიმულაციების { $made }%-ში შესრულდა, მეწყვილისა კი { $partner }%-ში.
hint-tricks-points = ამ მაგიდის წესებით აქ ქულა ნათქვამის შესრულებაზე მნიშვნელოვანია. სიმულაციებში საშუალოდ { $points } ქულა და { $tricks } ხელი.
hint-tricks-look = ბრმად თქმა აშკარად უკეთესი არ გამოვიდა. კარტის ნახვის შემდეგ სიმულაციებში საშუალოდ { $points } ქულაა.
hint-tricks-blind = შესრულდა სიმულაციების { $made }%-ში. საშუალოდ { $points } ქულა, მამრავლის ჩათვლით.
hint-board-special-stack = ეს კომბინაცია ჩვეულებრივი ანგარიშის ნაცვლად თითო მეტოქისგან იღებს { $points } ქულას ან იმას, რაც სტეკში დარჩა.

## მიზეზი სიტყვებით; რიცხვებამდე ჩანს

why-trump = თქვენი სამი კარტიდან ამ ფერისაა { $count }.
why-no-trump = არც ერთი თქვენი ფერი კოზირად არ ღირს.
why-bid-unseen = თქვენს კარტს ვერ ხედავთ, ამიტომ ალბათობა წყვეტს.
why-bid = { $strong ->
    [0] არც ჯოკერი გყავთ, არც კოზირი და არც ტუზი.
   *[other] ჯოკერი, კოზირი და ტუზი სულ გყავთ { $strong }.
}
why-bid-lost = ნათქვამს ვეღარ შეასრულებთ: ითამაშეთ ქულაზე და სხვებს გაუფუჭეთ.
why-play = { $wanted ->
    [0] ხელი აღარ გინდათ
   *[other] { $need ->
        [0] ყოველი ხელი ქულაა
       *[other] კიდევ { $need } გჭირდებათ
    }
}{ $effect ->
    [beats] { $wanted ->
        [0] , მაგრამ ეს ყველაზე ნაკლები რისკია.
       *[other] , ეს კარტი კი მაგიდაზე დადებულს სჯობს.
    }
    [ducks] { $wanted ->
        [0] , ეს კარტი კი ვერ წაიღებს.
       *[other] , მაგრამ ამ ხელის გაშვება ჯობია.
    }
    [loses] . აქ ვერაფრით წაიღებთ, ამიტომ ეს მოიშორეთ.
    [leads_top] . ამ ფერში უფრო მაღალი აღარ დარჩა.
   *[leads_low] { $wanted ->
        [0] , ამ კარტით კი შეიძლება სვლა დათმოთ.
       *[other] . ეს სვლა მაღალ კარტს ჩამოაყრევინებს.
    }
}
why-fantasy = ასეთი ზედა რიგი ფანტაზიაზე მიდის.
why-row-improves = { $row }: გამოდის { $hand }.
why-flush-draw = { $row }: მიდის ფლეშზე.
why-nothing-improves = ეს კარტი კომბინაციას არ ქმნის და აქ ყველაზე ნაკლებად უშლის ხელს.
