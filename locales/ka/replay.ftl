## Stepping through a finished deal

replay-open = 🎞 სვლა-სვლით
replay-turned = ამოვიდა { $card }
replay-to-name = კოზირს ირჩევს { $name }: { $cards }
replay-dark = ამ კარტის უნახავად აცხადებდნენ.
replay-forehead = თითოეული ყველა კარტს ხედავდა, თავისის გარდა.
replay-face = 🃏 როგორც უბრალო { $card }
replay-takes = ხელს იღებს { $name }
replay-street = წრე { $number }
replay-fantasy = ფანტაზია
replay-setting = დალაგება
replay-next = შემდეგ დებს { $name }
replay-in-hand = ხელში
replay-boards-only = ჩაწერილია მხოლოდ საბოლოო განლაგება, სვლების გარეშე.
replay-at-start = ეს დარიგების დასაწყისია.
replay-at-end = ეს დარიგების ბოლოა.
replay-first-deal = უფრო ადრინდელი დარიგება არ არის.
replay-last-deal = შემდეგი დარიგება არ არის.

## The app

page-replay = სვლა-სვლით
page-replay-deals = დარიგებები
page-replay-earlier = წინა დარიგება
page-replay-later = შემდეგი დარიგება
page-replay-step = სვლა
page-replay-back = ერთი სვლით უკან
page-replay-on = ერთი სვლით წინ
page-replay-hands-back = ერთი ხელით უკან
page-replay-hands-on = ერთი ხელით წინ
page-replay-boards-back = ერთი წრით უკან
page-replay-boards-on = ერთი წრით წინ
page-replay-play = გაშვება
page-replay-in-hand = { replay-in-hand }
page-replay-spent = ნათამაშები

## Refusals

error-replay-closed = სვლების ნახვა შეუძლიათ მოთამაშეებს, თამაშის დასრულების შემდეგ კი — ჯგუფის წევრებსაც.
error-replay-no-cards = ჩაწერილია მხოლოდ ქულები, კარტის გარეშე, ამიტომ სვლებს ვერ ნახავთ.
error-replay-no-deals = მხოლოდ ბოლომდე ნათამაშები დარიგების ნახვა შეიძლება.
