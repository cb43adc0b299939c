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
error-unclear-card = ვერ გავიგე, რა კარტია „{ $text }“. დაწერეთ ჯერ სიდიდე, მერე ფერი (ყ, გ, აგ, ჯ): დყ, 10გ, ტაგ, Qs, A♦. ან სიტყვებით: ყვავის დამა.
error-three-rows = დაწერეთ სამი რიგი ზემოდან ქვემოთ, დახრილი ხაზებით: დყ დგ / 9აგ / ტყ კყ. ან დაასახელეთ რიგი: შუა 9აგ.
error-which-row = რომელ რიგში დავდო { $card }? დაწერეთ ჯერ რიგი, მერე კარტი: ზედა დყ დგ, ქვედა ტყ.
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
