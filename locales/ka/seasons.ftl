## შედეგები

season-title = სეზონი
season-numbered = სეზონი { $number }
season-none =
    🏆 <b>სეზონი ჯერ არ არის</b>
    სეზონში ადგილებისთვის ქულა იწერება, კლუბი საშუალო ქულით ლაგდება, ბოლოს კი ჩემპიონი ვლინდება.

    ადმინი მას ღილაკით იწყებს, ან ერთი სტრიქონით:
    <code>/season{ $bot } ზამთარი 01.12-28.02 ცოცხლად ქულები=4,2,1,0 მინიმუმი=5</code>
season-blank-hint = ჩაითვლება ამ დღეებში დასრულებული თამაშები.
season-leader = { $count ->
    [one] ლიდერი
   *[other] ლიდერები
}
season-champion = { $count ->
    [one] ჩემპიონი
   *[other] ჩემპიონები
}
season-no-champion = ჩემპიონი არ არის: საკმარისი არავის უთამაშია.
season-final = საბოლოო შედეგი
season-to-come = ჯერ არ დაწყებულა
season-days-left = { $count ->
    [one] ბოლო დღე
   *[other] დარჩა { $count } დღე
}
season-is-open = მიმდინარეობს
season-outdated = დახურვის შემდეგ თამაშები ან სახელები შეიცვალა. ადმინს შეუძლია თავიდან დაითვალოს.
season-champion-changed = ✏️ სეზონის შედეგები შესწორდა და ამით ჩემპიონი შეიცვალა.
season-too-few = ადგილისთვის საჭიროა { $count } თამაში
season-least-is = ადგილისთვის საჭიროა { $count } თამაში
season-points-are = ქულა ადგილებზე: { $points }
season-tie-breaks = ტოლობისას: მეტი მოგება, მერე მეტი თამაში
season-even-points = თანაბრად { $most }-დან 0-მდე
season-all-games = ყველა თამაში
season-mode-both = ონლაინ და ცოცხლად
season-mode-online = მხოლოდ ონლაინ
season-mode-live = მხოლოდ ცოცხლად
season-head-place = ადგილი
season-head-name = სახელი
season-head-average = საშ.
season-head-games = თამაში
season-head-wins = მოგება
season-head-points = ქულა
season-list-title = 🏆 <b>კლუბის სეზონები</b>
season-no-files = ამ ჩატში ფაილების გაგზავნის უფლება არ მაქვს. ადმინს შეუძლია ნება დამრთოს.
season-damaged = ბოდიში: ამ ჩატის ერთ-ერთი სეზონი დაზიანდა და აღარ გამოჩნდება. მისი თამაშები ისტორიაშია; ადმინს შეუძლია სეზონი იმავე თარიღებით თავიდან შექმნას.

## ღილაკები და კითხვები

season-start = ▶️ ახალი სეზონი
season-csv = 📄 CSV
season-settings = ⚙️ პირობები
season-list = 🗂 სეზონები
season-recount = თავიდან დათვლა
season-close = 🏁 დახურვა
season-delete = 🗑 წაშლა
season-key-name = სახელი
season-key-dates = თარიღები
season-key-mode = რა ითვლება
season-key-game = თამაში
season-key-points = ქულები
season-key-least = მინიმუმი
season-key-zone = 🕓 სარტყელი
season-sure-close = დავხურო ახლა სეზონი <b>{ $name }</b> და გამოვაცხადო ჩემპიონი? მოგვიანებით დასრულებული თამაშები აღარ ჩაითვლება.
season-sure-delete = წავშალო სეზონი <b>{ $name }</b> და მისი შედეგები? თვითონ თამაშები დარჩება.
season-sure-name = <b>{ $name }</b> სეზონის სახელია? თუ მასში პირობა მოხვდა, ხაზი თავიდან გამოგზავნეთ, მაგალითად: <code>ზამთარი 01.12-28.02 თამაში ჯოკერი ქულები 4,2,1,0 მინიმუმ 5</code>
season-named = ▶️ დიახ, დაწყება
season-ask-name = რა ჰქვია სეზონს? დაწერეთ ამ შეტყობინების <b>პასუხად</b>.
season-ask-dates = პირველი და ბოლო დღე. აირჩიეთ ან <b>პასუხად</b> დაწერეთ: <code>01.12-28.02</code>
season-ask-mode = რომელი თამაშები ითვლება: ონლაინ, ნამდვილი კარტით თუ ორივე?
season-ask-game = რომელი თამაში ითვლება?
season-ask-points =
    ქულა პირველი, მეორე და შემდეგი ადგილებისთვის. აირჩიეთ ან <b>პასუხად</b> დაწერეთ: <code>5 3 1 0</code>

    თანაბარი შკალა ნებისმიერი ზომის მაგიდისთვის სამართლიანია. მეწყვილეები და ტოლი შედეგის მქონენი თავიანთი ადგილების ქულას იყოფენ.
season-ask-least = რამდენი თამაშია საჭირო ადგილის მისაღებად? აირჩიეთ ან რიცხვი <b>პასუხად</b> დაწერეთ.
season-ask-zone = ამ ჩატში თარიღები ამ დროით ითვლება. აირჩიეთ ან <b>პასუხად</b> დაწერეთ: <code>რიგა</code>, <code>UTC+5:30</code>

## რა შეიძლება აკრიფონ ბრძანების /season შემდეგ

season-typed-both = ორივე, ონლაინ და ცოცხლად
season-typed-online = ონლაინ
season-typed-live = ცოცხლად
season-typed-all = ყველა, ნებისმიერი
season-typed-even = თანაბრად
season-typed-name = სახელი
season-typed-dates = თარიღები
season-typed-from = -დან, დან
season-typed-to = -მდე, მდე
season-typed-mode = რეჟიმი, თამაშები
season-typed-game = თამაში
season-typed-points = ქულები, ქულა
season-typed-least = მინიმუმი, მინიმუმ, მინ
season-typed-zone = სარტყელი, სასაათო სარტყელი
season-typed-of-games = თამაში, პარტია
# The usual words of a name. One other may stand alone or beside a title, with a capital; more make the bot ask.
season-typed-titles = სეზონი, თასი, ლიგა, ჩემპიონატი, ტურნირი
season-typed-in-names = კლუბის, წლის, ზამთარი, გაზაფხული, ზაფხული, შემოდგომა, ზამთრის, გაზაფხულის, ზაფხულის, შემოდგომის
season-typed-show = ცხრილი, შედეგები, რეიტინგი, სტატისტიკა, მიმდინარე
season-typed-csv = ფაილი
season-typed-list = სია, არქივი, ისტორია
season-typed-start = ახალი, დაწყება, ახალი სეზონი
season-typed-settings = პირობები, პარამეტრები
season-typed-close = დახურვა, დასრულება
season-typed-recount = გადათვლა
season-typed-delete = წაშლა, გაუქმება

## უარი

error-season-name = სეზონის სახელში 1-დან { $most } სიმბოლომდე უნდა იყოს.
error-season-dates = დაწერეთ პირველი და ბოლო დღე, მაგალითად 01.12-28.02 ან 2026-12-01 2027-02-28.
error-season-backwards = ბოლო დღე პირველზე ადრეა.
error-season-long = სეზონი მაქსიმუმ { $most } დღე გრძელდება.
error-season-points = დაწერეთ მთელი ქულები მაქსიმუმ { $places } ადგილისთვის, პირველიდან დაწყებული: 4,2,1,0. ისინი უნდა იკლებდეს; პირველ ადგილს ეკუთვნის 1-დან { $most }-მდე.
error-season-least = თამაშების მინიმუმი 1-დან { $most }-მდე შეიძლება იყოს.
error-season-mode = ითვლება თამაშები: ონლაინ, ცოცხლად ან ორივე.
error-season-game = თამაში შეიძლება იყოს: { $allowed } ან ყველა.
error-season-no-such-setting = სეზონს „{ $text }“ არ აქვს. აქვს სახელი, თარიღები, რეჟიმი, თამაში, ქულები, მინიმუმი და სარტყელი.
error-season-stray = „{ $text }“ ვერ გავიგე. ჯერ სეზონის სახელი, მერე პირობები: ზამთარი 01.12-28.02 ცოცხლად ქულები 4,2,1,0 მინიმუმ 5.
error-season-unknown = „{ $text }“ ვერ გავიგე და ასეთი სახელის სეზონიც არ არის. /season-ის შემდეგ შეგიძლიათ დაწეროთ: ცხრილი, სია, პირობები ან ფაილი.
error-season-twice = „{ $text }“ იმავე პირობას მეორედ ადგენს. დატოვეთ ერთი.
error-season-long-line = სეზონის ხაზში მაქსიმუმ { $most } სიმბოლოა.
error-season-under-way = „{ $name }“ ჯერ მიმდინარეობს. ახლის დაწყებამდე „პირობებში“ დახურეთ.
error-season-many = კლუბი მაქსიმუმ { $most } სეზონს ინახავს. ჯერ ძველი წაშალეთ.
error-season-would-be-over = ეს ბოლო დღე უკვე გავიდა. თუ სეზონის ახლავე დასრულება გინდათ, დახურეთ.
error-season-not-begun = სეზონი არ დაწყებულა. შეუცვალეთ თარიღები ან წაშალეთ.
error-season-closed = ეს სეზონი დახურულია.
