## Those who are turned away

error-banned = მფლობელმა ამ ბოტზე წვდომა დაგიხურათ. /privacy და /forget კვლავ მუშაობს.
error-banned-group = მფლობელმა ამ ჯგუფს ბოტზე წვდომა დაუხურა.
error-not-invited = უკაცრავად, ეს დახურული კლუბის ბოტია. თუ კლუბის ჯგუფში ხართ, იქ გაგზავნეთ /help და დაბრუნდით.
error-group-not-invited = უკაცრავად, ეს დახურული კლუბის ბოტია. ჯგუფში ამუშავდება, როცა მისი მფლობელი აქ /help-ს გამოგზავნის, არაანონიმურად.

## Reporting a problem

report-key = პრობლემის შეტყობინება
page-report = { report-key }
report-ask = რა მოხდა? უპასუხეთ ამ შეტყობინებას, მაქსიმუმ { $most } სიმბოლოთი. ბოტის მფლობელი პასუხს თქვენი სახელით მიიღებს.
report-about-game = დავამატებ, რომ საქმე ეხება თამაშს { $game }.
report-in-private = პირად ჩატში მომწერეთ, რა მოხდა.
report-sent = გმადლობთ. ბოტის მფლობელს გადავცემ.
error-report-no-owner = ამ ბოტს მფლობელი მითითებული არ ჰყავს. მისწერეთ მას, ვინც ის გაუშვა.
error-report-too-many = ერთი ადამიანისგან დღეში მაქსიმუმ { $most } შეტყობინებას ვიღებ. წინები უკვე გადაცემულია.

## The console

command-admin = მფლობელის პანელი
admin-totals = ადამიანი: { $people } · ჯგუფი: { $groups }
admin-now =
    <b>ახლა</b>
    მაგიდა: { $tables } · ცოცხალი თამაში: { $sheets }
    იკრიბება: { $lobbies } · ტურნირი: { $tournaments }
admin-queue = ლოდინი რიგში: { $seconds } წმ · შეტყობინება რიგში: { $waiting }
admin-counts = შეცდომა 24 საათში: { $errors } · მიმართვა: { $reports }
admin-backup = ბოლო ასლი: { $when }, { $size } მბ
admin-no-backup = სარეზერვო ასლი ჯერ არ არის
admin-backup-failed = ⚠️ ბოლო მცდელობა ჩაიშალა: { $why }
admin-disk = დისკზე თავისუფალია: { $free } მბ
admin-chart = ნათამაშები { $days } დღეში
admin-chart-people = ადამიანები · დღეს { $today }
admin-chart-groups = ჯგუფები · დღეს { $today }
admin-chart-games = თამაშები · დღეს { $today }
admin-page-playing = ახლა თამაშობენ
admin-page-errors = შეცდომები
admin-page-people = ადამიანები
admin-page-groups = ჯგუფები
admin-page-reports = მიმართვები
admin-page-bans = დაბლოკილები
admin-page-announce = განცხადება
admin-refresh = განახლება
admin-empty = აქ ცარიელია.
admin-online = ონლაინ, ადგილი: { $seats }
admin-live = ცოცხლად, ადგილი: { $seats }
admin-errors-about = დეტალები ლოგშია. შეცდომის ტექსტი არ ჩანს, რადგან შეიძლება ვინმეს კარტს შეიცავდეს.
admin-report = <b>პრობლემა</b> · { $when }
admin-report-game = თამაში <code>{ $id }</code>
admin-report-author = ვინ მოიწერა

## Bans

admin-how-to-ban = ასევე შეგიძლიათ გაგზავნოთ /ban ან /unban id-ით ან @სახელით.
admin-ban = 🚫 დაბლოკვა
admin-ban-user = დაბლოკვა ამ ადამიანს ჩატსა და აპლიკაციას დაუხურავს. მის ნაცვლად ბოტი ითამაშებს, დანარჩენები კი გააგრძელებენ.
admin-ban-group = დაბლოკვის შემდეგ ამ ჯგუფში აღარ ვუპასუხებ და დაუწყებელი მაგიდები დაიხურება. დაწყებული თამაშები პირად ჩატებში დასრულდება.
admin-is-banned = დაბლოკილია.
admin-lift = განბლოკვა
admin-lift-named = განბლოკვა: { $name }
admin-lifted = ბლოკი მოხსნილია.
admin-forgotten = წაშლილი №{ $ban }
error-admin-whom = დაამატეთ ერთი id ან @სახელი, მაგალითად /ban 123456789. ადამიანებისა და ჯგუფების id-ები /admin-შია.
error-admin-unknown-username = ასეთი სახელით არავის ვიცნობ. მიუთითეთ id: ისინი /admin-შია.
error-admin-shared-username = ეს სახელი რამდენიმე ანგარიშს ჰქონდა. მიუთითეთ id: ისინი /admin-შია.
error-admin-is-owner = მფლობელის დაბლოკვა შეუძლებელია.
error-admin-not-banned = ასეთი ბლოკი არ არსებობს.

## Announcements

admin-announce-ask = პასუხად მომწერეთ განცხადება, მაქსიმუმ { $most } სიმბოლო. გაგზავნამდე გაჩვენებთ.
admin-preview = <b>ჯერ არ გაგზავნილა.</b> ასე გამოჩნდება:
admin-to-people = ადამიანებს: { $count }
admin-to-groups = ჯგუფებს: { $count }
admin-discard = არ გაიგზავნოს
admin-stop = შეჩერება
admin-broadcast-sending = განცხადება იგზავნება. მიწოდებულია: { $delivered }.
admin-broadcast-left = დარჩა: { $left }.
admin-broadcast-sent = განცხადება გაიგზავნა. მიწოდებულია: { $delivered }.
admin-broadcast-stopped = განცხადება შეჩერდა. მიწოდებულია: { $delivered }.
error-admin-still-announcing = სხვა განცხადება ჯერ კიდევ იგზავნება. დაელოდეთ ან შეაჩერეთ /admin-ში.

## Alerts

admin-alert-backup =
    ⚠️ <b>სარეზერვო ასლი ვერ შეიქმნა.</b> კიდევ ვცდი.
    { $why }
admin-alert-disk = ⚠️ <b>დისკი თითქმის სავსეა:</b> დარჩა { $free } მბ. გაათავისუფლეთ ადგილი, თორემ თამაშები გაჩერდება.
admin-alert-storage = ⚠️ <b>ბაზაში ვერ ვწერ,</b> თამაშები და მათი საათები გაჩერებულია. დისკზე თავისუფალია { $free } მბ. გაათავისუფლეთ ადგილი ან გაუშვით <code>kozyr doctor</code>.
admin-alert-damage = ⚠️ <b>დაზიანდა მაგიდა, ცხრილი, ტურნირი ან სეზონი:</b> id <code>{ $id }</code>. ის გადაიდო, დანარჩენი თამაშები გრძელდება. გაუშვით <code>kozyr doctor</code>.
admin-alert-errors = ⚠️ <b>შეცდომები მეორდება:</b> { $count } ბოლო { $minutes } წუთში. უკანასკნელია <code>{ $place }</code>. ნახეთ /admin და ლოგი.
