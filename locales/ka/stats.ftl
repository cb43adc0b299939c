## რა ვნახოთ

stats-game-raspisnoy = წერითი
stats-game-joker = ჯოკერი
stats-game-chinese = ჩინური
stats-game-joker-pairs = წყვილები
stats-best-partner = საუკეთესო მეწყვილე
stats-seasons-won = { $count ->
    [one] სეზონის ჩემპიონი
   *[other] { $count } სეზონის ჩემპიონი
}
stats-tournaments-won = { $count ->
    [one] ტურნირის ჩემპიონი
   *[other] { $count } ტურნირის ჩემპიონი
}
stats-partner-wins = { $name } · მოგება { $wins }/{ $games }
stats-online = ონლაინ
stats-live = ცოცხლად
stats-computers = ბოტები
stats-here = ამ ჩატში
stats-everywhere = ყველგან

## ბარათი

stats-none = 🃏 თქვენი ბარათი ჯერ ცარიელია: პირველი თამაშის შემდეგ შეივსება. დაარიგეთ (/play{ $bot }) ან ნამდვილ მაგიდასთან ანგარიში დაწერეთ (/score{ $bot }) და ცხრილზე დააჭირეთ „ეს მე ვარ“.
stats-none-here = 🃏 ამ ჩატში თამაში ჯერ არ დაგისრულებიათ. დაარიგეთ: /play{ $bot }
stats-show-everywhere = ჩემი ბარათი ყველა ჩატიდან
stats-blank = ასეთი თამაში ჯერ არ ყოფილა
stats-blank-hint = ითამაშეთ ან ღილაკით სხვა აირჩიეთ
stats-rating = რეიტინგი
stats-games = თამაში
stats-wins = მოგება
stats-average-place = საშ. ადგილი
stats-best-score = რეკორდი
stats-last-places = ბოლო ადგილები
stats-streak = მოგება ზედიზედ
stats-best-streak = უგრძესი სერია
stats-rating-chart = რეიტინგი თამაშიდან თამაშამდე
stats-points-chart = ქულების ჯამი ბოლო თამაშებში

stats-made = ზუსტად
stats-over = მეტი წაიღო
stats-under = დააკლდა
stats-bids = ნათქვამი
stats-hishts = ხიშტი
stats-premias = პრემია
stats-by-size = შესრულება კარტის რაოდენობით
stats-by-kind = შესრულება დარიგების სახით

stats-points-a-hand = საშ. ქულა
stats-hands = დარიგება
stats-royalties = საშ. ბონუსი
stats-fouls = ფოლი
stats-fantasies = ფანტაზია
stats-fantasies-kept = განმეორდა
stats-scoops = სკუპი
stats-best-hand = საუკეთესო დაფა

## რეიტინგი

rating-title = რეიტინგი
rating-provisional-note = „?“ წინასწარი რეიტინგია: { $count }-ზე ნაკლები სარეიტინგო თამაში.

## პირისპირ

rivals-title = პირისპირ
rivals-games = ამ ჩატში ერთად: { $count } თამაში{ $ties ->
    [0] { "" }
   *[other] , { $ties } ფრე
}
rivals-last-games = ვინ იყო წინ ბოლო თამაშებში
rivals-with-me = ⚔️ პირისპირ ჩემთან
rivals-note = რამდენ თამაშში გაუსწრო თითოეულმა მეორეს.
rivals-none = { $one } და { $other }: ამ ჩატში ერთად თამაში ჯერ არ დაუსრულებიათ. გაარკვიეთ, ვინ სჯობს: /play{ $bot }

## ლიდერები

top-title = ლიდერები
top-none = 🏆 პირველი ადგილი თავისუფალია. დაასრულეთ თამაში ბოტების გარეშე (/play{ $bot }) ან ცხრილი ნამდვილ მაგიდასთან (/score{ $bot }) და ლიდერების სია გამოჩნდება.
top-blank-hint = პირველი ადგილი თავისუფალია
top-this-month = ეს თვე
top-all-time = მთელი დრო
top-month = { $month ->
    [1] იანვარი
    [2] თებერვალი
    [3] მარტი
    [4] აპრილი
    [5] მაისი
    [6] ივნისი
    [7] ივლისი
    [8] აგვისტო
    [9] სექტემბერი
    [10] ოქტომბერი
    [11] ნოემბერი
   *[12] დეკემბერი
} { $year }
top-wins = მოგება
top-games = თამაში
top-place = ადგილი
top-rating = რეიტინგი
top-points = ქულა
top-line = მოგება { $wins }/{ $games }

## ისტორია

history-yours = თქვენი თამაშები: { $count }
history-here = თამაშები ამ ჩატში: { $count }
history-none = 📜 წინა თამაშები ჯერ არ არის. დაარიგეთ პირველი (/play{ $bot }) ან ნამდვილ მაგიდასთან ანგარიში დაწერეთ (/score{ $bot }).
history-choose = თამაშის გასახსნელად ნომერს დააჭირეთ.
history-mine = 💬 ყველა ჩემი თამაში
history-date = { $day } { $month ->
    [1] იან.
    [2] თებ.
    [3] მარ.
    [4] აპრ.
    [5] მაი.
    [6] ივნ.
    [7] ივლ.
    [8] აგვ.
    [9] სექ.
    [10] ოქტ.
    [11] ნოე.
   *[12] დეკ.
} { $year }
history-stopped = ადრე შეწყდა
history-chart = გრაფიკი
history-sheet = ცხრილი
history-deals = სვლები
history-record = 📎 ჩანაწერი
history-back = ← თამაშები
history-choose-deal = აირჩიეთ დარიგება და გახსნილი კარტით ნახავთ.
history-trick = { $number ->
    [0] დარიგებული
   *[other] ხელი { $number }/{ $count }
}

## უარი

error-not-your-card = ეს ბარათი სხვისია. თქვენის სანახავად: { $command }
error-stats-no-such-name = კლუბში სახელი „{ $text }“ არ არის. სრული სია: { $command }
error-stats-one-or-two = ერთი სახელი აჩვენებს ბარათს, ორი — პირისპირ ანგარიშს: { $command } ანა, გიო
error-stats-no-games = { $name }: ამ ჩატში დასრულებული თამაში ჯერ არ არის.
error-stats-own-card = ეს თქვენი ბარათია. ამ ღილაკს სხვის ბარათზე დააჭირეთ.
error-top-in-groups = ლიდერების სია ყველა ჯგუფს თავისი აქვს: იქ გაგზავნეთ /top. თქვენი მონაცემებისთვის: /stats
error-club-not-member = კლუბს მხოლოდ მისი ჯგუფის წევრები ხედავენ.

## In the app

stats-title = სტატისტიკა
stats-card-is-blank = ბარათი პირველი დასრულებული თამაშის შემდეგ შეივსება.
stats-chart-game = თამაში
rivals-chart = ანგარიში თამაშიდან თამაშამდე
records-book-is-blank = წიგნი კლუბის პირველი უბოტო თამაშის შემდეგ გაიხსნება.
history-title = წინა თამაშები
history-is-blank = წინა თამაშები ჯერ არ არის.
page-filter-game = თამაში
page-filter-mode = როგორ ითამაშეს
page-filter-period = პერიოდი
page-filter-club = კლუბი
page-filter-player = მოთამაშე
page-filter-rival = მეტოქე
page-filter-season = სეზონი
page-filter-day = თარიღი
page-filter-from = დასაწყისი
page-filter-to = დასასრული
page-filter-show = ჩვენება
page-filter-search = ძებნა
page-filter-nobody = ჯერ არავინ
page-turn-first = პირველი გვერდი
page-turn-before = წინა
page-turn-after = შემდეგი
page-turn-last = ბოლო გვერდი
page-last-places = { stats-last-places }
page-last-meetings = { rivals-last-games }
error-stats-day-out-of-range = აირჩიეთ თარიღი { $first }–{ $last } წლებში.
