## Words in a file of old results

import-typed-date = თარიღი, დღე, რიცხვი
import-typed-player = მოთამაშე, სახელი, მონაწილე, გვარი
import-typed-score = ქულა, ქულები, ანგარიში, შედეგი
import-typed-sum = სულ, ჯამი, საშუალო, ბალანსი
import-typed-serial = ნომერი, თამაში, თამაშის, პარტია, ტური, მაგიდა, სახეობა, ტიპი
import-typed-place = ადგილი, გამარჯვებული
import-typed-note = შენიშვნა, შენიშვნები, კომენტარი
import-typed-other = წელი, თვე, კვირა, სეზონი, დრო, ფსონი, დარიგებები, მოთამაშეები, რაოდენობა, სხვაობა, რეიტინგი, ბანკი
import-typed-absent = არა, არ უთამაშია, არ იყო
import-typed-in-a-date = წ, წელი, წლის

## Why a file is refused

error-import-large = ფაილი { $most } მბ-ზე დიდია. დაყავით, მაგალითად წლების მიხედვით.
error-import-unpacks-large = გახსნისას წიგნი { $most } მბ-ზე დიდია. გადაიტანეთ შედეგები ახალში ან შეინახეთ CSV-დ.
error-import-many-rows = ფაილში ძალიან ბევრი სტრიქონი ან უჯრაა: ზღვარია { $rows } და { $cells }. დაყავით, მაგალითად წლების მიხედვით.
error-import-many-games = ფაილში { $most }-ზე მეტი თამაშია. დაყავით, მაგალითად წლების მიხედვით.
error-import-old-excel = ეს ძველი Excel-ის ან პაროლიანი ფაილია. შეინახეთ XLSX-ად ან CSV-დ, პაროლის გარეშე.
error-import-not-a-table = ფაილი ცარიელია, დაზიანებულია, ან არ არის CSV, XLSX თუ ტექსტი.
error-import-no-table = შედეგები ვერ მოიძებნა. ცხრილში ქულების ზემოთ მოთამაშეების სახელები უნდა ეწეროს. ან თითო თამაში თითო სტრიქონზე დაწერეთ: 12.03.2011 ანა 412, გიორგი 230
error-import-no-dates = თარიღები არ არის, ამიტომ გაუგებარია, ეს ერთი თამაშის დარიგებებია თუ სხვადასხვა თამაში. დაამატეთ თარიღების სვეტი, მაგალითად 12.03.2011.
error-import-date-order = „{ $text }“: პირველი შეიძლება დღეც იყოს და თვეც, სხვა თარიღებით კი ეს ვერ დგინდება.
error-import-which-totals = გაუგებარია, რომელ სვეტშია ქულები: { $text }. მხოლოდ მას დაარქვით „ქულები“.
error-import-name-twice = სახელი { $name } ორჯერ გვხვდება. ორ ადამიანს სხვადასხვა სახელი სჭირდება.
error-import-no-games = ვერც ერთი თამაში ვერ წავიკითხე. { $why }

## Why a row or a column is left out

import-row = სტრიქონი { $number }
import-column = სვეტი { $letter }
error-import-not-a-game = „{ $text }“ თამაში არ არის.
error-import-not-a-player = „{ $text }“ მოთამაშის ქულები არ არის.
error-import-sums = ეს ჯამებია და არა თამაში.
error-import-repeated = ეს თამაში უკვე არის ფურცელზე „{ $worksheet }“.
error-import-one-total = თამაშს სულ მცირე ორი მოთამაშის ქულა სჭირდება.
error-import-not-a-total = { $name }: „{ $text }“ არ არის მთელი რიცხვი { $most }-მდე.
error-import-no-date = თარიღი არ არის.
error-import-no-year = „{ $text }“: წელი აკლია.
error-import-not-a-date = „{ $text }“ თარიღი არ არის.
error-import-date-range = „{ $text }“ { $first } წელზე ადრეა ან ჯერ არ დამდგარა.
error-import-which-game = ამ დღეს სახელი მეორდება. დაამატეთ სვეტი თამაშის ნომრით.
error-import-unread-line = „{ $text }“ არ არის თარიღი სახელებითა და ქულებით.
