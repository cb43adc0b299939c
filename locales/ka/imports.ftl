
## Asking for a file

import-title = 📥 ძველი შედეგები: { $club }
import-own-games = ჩემი თამაშები
import-how =
    ვკითხულობ XLSX-სა და CSV-ს ({ $megabytes } მბ-მდე, { $games } თამაშამდე), ჩემს ექსპორტებს და ასეთ სტრიქონებს:
    <code>12.03.2011 ანა 412, გიო 230, ნინო -40</code>
    ჯერ გაჩვენებთ, რა გამოვიდა. ატვირთვის გაუქმება ნებისმიერ დროს შეიძლება.
import-reply-here = ფაილი ან სტრიქონები ამ შეტყობინების პასუხად გამოგზავნეთ.
import-send-here = ფაილი აქ გამოგზავნეთ, სტრიქონები კი — ამ შეტყობინების პასუხად.
import-into-private = კლუბში ასატვირთად ჯერ მის ჯგუფში დაწერეთ /import.
import-in-private = პირადში გაგზავნა
import-earlier = წინა ატვირთვები

## The preview

import-reading = ⏳ ფაილს ვკითხულობ…
import-which-club = ვისი შედეგებია? თუ თქვენი კლუბი სიაში არ არის, ჯერ მის ჯგუფში დაწერეთ /import.
import-order-dmy = ჯერ დღე: 3/4 — 3 აპრილი
import-order-mdy = ჯერ თვე: 3/4 — 4 მარტი
import-new-games = ახალი თამაშები: { $count }
import-known = უკვე არის და მეორედ არ დაემატება: { $count }
import-strange-kinds = ამ თამაშებს არ ვიცნობ, ამიტომ თქვენ მიერ არჩეულად ჩაითვლება: { $kinds }
import-partners = მეწყვილეები ისინი არიან, ვისაც ტოლი ჯამი აქვს (ის ორზე იყოფა); სხვა შემთხვევაში პირველი მესამესთან თამაშობს.
import-undated = ფაილში თარიღი არ არის. სხვა დღისთვის გამოგზავნეთ ასეთი წარწერით: <code>/import 12.03.2011</code>.
import-new-name = ახალი სახელი
import-unticked = არ ითვლება
import-left-out = გამოტოვებულია: { $count }
import-check = ჯერ არაფერია შენახული. შეამოწმეთ სახელები და ატვირთეთ.
import-pick-game = ჯერ არაფერია შენახული. რას თამაშობდით?
import-nothing-to-add = დასამატებელი არაფერია.
import-key-games = თამაშები
import-key-names = სახელები
import-key-left_out = გამოტოვებული
import-accept = ✅ ატვირთვა
import-cancel = გაუქმება
import-tap-a-name = დააჭირეთ სახელს, რომ მიუთითოთ, ვინ არის, ან გამოტოვოთ.
import-who-is-it = ვინ არის? ეს თამაშები ამ ადამიანს ჩაეთვლება.
import-as-new = ➕ ახალი ადამიანი
import-untick = მოთამაშე არ არის

## Afterwards

import-under-way = ⏳ ვტვირთავ. თუ ეს შეტყობინება არ შეიცვლება, დააჭირეთ ღილაკს: ატვირთვას, რომელიც სიაში არ არის, არაფერი დაუმატებია.
import-added = ✅ აიტვირთა
import-where-to-look = ისინი აქ ითვლება: /stats{ $bot }, /top{ $bot } და /history{ $bot }. თქვენი სახელი ახლებშია? მონიშნეთ თავი: /roster{ $bot }.
import-none-yet = ატვირთვები არ არის.
import-tap-to-take-back = ატვირთვის გასაუქმებლად დააჭირეთ ნომერს.
import-take-back = ↩️ ატვირთვის გაუქმება
import-take-back-ask = წავშალო ამ ატვირთვის ყველა თამაში? სხვა თამაშები დარჩება.
import-take-back-yes = დიახ, წაშლა
import-removed = ↩️ ატვირთვა გაუქმდა

## Refusals

error-import-one-person = { $one } და { $other } ერთი ადამიანია ({ $name }), მაგიდასთან კი ყველას ერთი ადგილი აქვს.
error-import-mended = როგორც ჩანს, ეს თამაში უკვე არის, ოღონდ სხვა ქულებით, სახელებით ან თარიღით. თუ ფაილი სწორია, წაშალეთ ის (/history) და ფაილი თავიდან გამოგზავნეთ. თუ ეს სხვა თამაშია, ჩაწერეთ თამაშის სახელითა და თარიღით, ბრძანებით /score.
error-import-without = ეს თამაში უკვე ატვირთულია, ოღონდ აკლია მოთამაშე „{ $text }“. დასამატებლად გააუქმეთ ის ატვირთვა (/import) და ფაილი თავიდან გამოგზავნეთ.
error-import-deleted = ეს თამაში ადრე აიტვირთა და მერე წაიშალა (/history). დასაბრუნებლად ჩაწერეთ ის თამაშის სახელითა და თარიღით, ბრძანებით /score.
error-import-seats = მოთამაშე { $count }-ია, ამ თამაშში კი მაქსიმუმ { $most } ადგილია.
error-import-exact-seats = მოთამაშე { $count }-ია, ამ თამაშს კი ზუსტად { $seats } სჭირდება.
error-import-many-names = ფაილში { $most }-ზე მეტი სახელია. დაყავით, მაგალითად წლების მიხედვით.
error-import-no-deals = ამ ჩანაწერში დარიგებები არ არის, ამიტომ არც შედეგია.
error-import-not-fetched = Telegram-მა ფაილი არ მომცა. ხელახლა გამოგზავნეთ.
error-import-busy = სხვა ფაილებს ვკითხულობ. ეს ერთ წუთში ხელახლა გამოგზავნეთ.
error-import-unread = ფაილის წასაკითხად მეხსიერება არ ეყო. დაყავით, მაგალითად წლების მიხედვით.
error-import-preview-gone = ეს გადახედვა დახურულია. თუ თამაშები არ აიტვირთა, ფაილი ხელახლა გამოგზავნეთ: ორჯერ არაფერი დაემატება.
error-import-preview-changed = გადახედვა ახლახან შეიცვალა. კიდევ ერთხელ შეამოწმეთ.
error-import-which-discipline = აირჩიეთ, რას თამაშობდით.
error-import-nothing-new = ფაილში ახალი თამაში არ არის.
error-import-taken-back = ეს ატვირთვა უკვე გაუქმებულია.
