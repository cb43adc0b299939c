## Periods

period-pick = 📅 წელი ან თარიღები
period-done = მზადაა
period-from = { $day }-დან
period-to = { $day }-მდე
period-since = { $day }-დან
period-until = { $day }-ის ჩათვლით
stats-typed-all-time = მთელი დრო
stats-typed-since = დაწყებული
stats-typed-until = ჩათვლით
stats-typed-during = პერიოდი
stats-typed-year = წელი, წელს, წლის

## The club rating, and who beats whom

club-rating-title = კლუბის რეიტინგი
club-rating-note = მთავარია, ვის უსწრებთ ონლაინ და ცოცხლად და არა ის, რამდენად ხშირად მოდიხართ. „?“ – { $count }-ზე ნაკლები თამაში.
club-rating-place = { $rating } · №{ $place }
top-ahead = წინ
top-button = ტოპი
grid-title = ვინ ვის უგებს
grid-button = ვინ ვის
grid-note = თითოეული მუდმივი მოთამაშეების წინააღმდეგ. რისხვა და საუკეთესო მეწყვილე /stats-შია.
grid-legend = მარცხენა მოთამაშე: წინ : უკან
grid-legend-shares = ასზე მეტისას – წინ ყოფნის წილი
stats-nemesis = რისხვა
stats-favourite-rival = იოლი მეტოქე

## Records. A game's own are named by its engine's `feats`

records-title = კლუბის რეკორდები
records-button = რეკორდი
records-none = 📖 კლუბის წიგნი ჯერ ცარიელია. დაასრულეთ თამაში ბოტების გარეშე (/play{ $bot }) ან ცხრილი ნამდვილ მაგიდასთან (/score{ $bot }).
records-blank-hint = ყველა რეკორდი თავისუფალია
record-best = საუკეთესო თამაში
record-worst = ყველაზე ცუდი თამაში
record-margin = უდიდესი სხვაობა
record-comeback = უდიდესი ქამბექი
record-deal = საუკეთესო დარიგება
record-wins = მოგება ზედიზედ
record-made_run = ზუსტი ნათქვამი ზედიზედ
record-made = ზუსტი ნათქვამი თამაშში
record-top_bid = უდიდესი ზუსტი ნათქვამი
record-best_hand = საუკეთესო კომბინაცია
record-royalties = ბონუსი ერთ დარიგებაში
record-fantasy_run = ფანტაზია ზედიზედ
record-scoops = სკუპი ერთ თამაშში
record-clean_run = დარიგება ფოლის გარეშე
record-fell = 📖 კლუბის რეკორდი! { $title }: { $name }, { $value } (იყო { $old })
records-fell-too = 📖 და კიდევ { $count }: /records

## A game's story

story-comeback = { $name }: ჩამორჩენა { $deficit } (დარიგება { $after }), შემდეგ კი ლიდერობა ბოლომდე (დარიგება { $deal }).
story-last-deal = { $name }: ჩამორჩენა { $deficit } (დარიგება { $after }) და გამარჯვება ბოლო დარიგებაში.
story-never-behind = { $name }: არც ერთი ჩამორჩენა და ლიდერობა ბოლომდე (დარიგება { $deal }).

## The year

year-of-club = კლუბის { $year } წელი
year-subtitle = წელი სათამაშო მაგიდასთან
year-place = ადგილი მოგებებით: { $place } / { $count }
year-people = მოთამაშე
year-days = სათამაშო დღე
year-places = ადგილები
year-games-by-month = თამაშები თვეების მიხედვით
year-wins-by-month = თამაშები თვეებით, მწვანე – მოგება
year-honours = { $game }: წლის მთავარი
year-strongest = უმაღლესი რეიტინგი
year-keenest = ყველაზე მეტი თამაში
year-rivalry = წლის დუელი
year-blank-hint = აირჩიეთ სხვა წელი ღილაკებით
year-mine = 🙋 ჩემი წელი
year-others = 👥 სხვები
year-whole-club = ← კლუბის წელი

## Refusals

error-stats-not-understood = ვერ გავიგე: „{ $text }“. მიუთითეთ თამაში, წელი ან თარიღები: { $command } ჯოკერი 2019 ან { $command } 01.03.2019-31.08.2019
error-stats-no-such-date = „{ $text }“ არ არის კალენდარში { $first } – { $last }. ჯერ დღე იწერება, მერე თვე: 25.12.2019.
error-stats-period-backwards = „{ $text }“: დასასრული დასაწყისზე ადრეა. ჯერ ადრეული თარიღი მიუთითეთ.
error-year-not-understood = „{ $text }“ არც წელია და არც კლუბის წევრის სახელი. მაგალითად: { $command } 2019 ანა
error-year-not-played = აქ თქვენი თამაში ჯერ არ არის. თუ სტუმრად თამაშობდით, იპოვეთ სახელი აქ: { $command } და დააჭირეთ „ეს მე ვარ“.
