## /club

command-club = კლუბი: საღამო, ლიდერები, სეზონი, რეკორდები
club-back = ← კლუბი
club-leaders = 🥇 ლიდერები
club-tournament = 🎖 ტურნირი
club-roster = 👥 კლუბის სია
club-records = 📖 რეკორდები
club-history = 📜 თამაშები
club-year = 🎆 წელი
club-import = 📂 იმპორტი
club-export = 📤 ექსპორტი
club-new = ამ ჯგუფის ყველა თამაში აქ ითვლება. /play{ $bot } მაგიდას ხსნის, /score{ $bot } კი ცხრილს.
club-playing = თამაში მიმდინარეობს
club-tournament-entries = მიდის რეგისტრაცია
club-tournament-over = ჩემპიონის გარეშე დასრულდა
club-which = 🃏 <b>თქვენი კლუბები</b>
club-none = 🃏 კლუბი ჯგუფია, რომელიც ჩემთან თამაშობს. დამამატეთ თქვენსაში და იქ ერთი პარტია ითამაშეთ: კლუბი აქ გამოჩნდება. თუ ჯგუფის წევრები დამალულია, ადმინად დამნიშნეთ.
club-in-app = 📱 აპლიკაციაში გახსნა
club-to-group = 💬 ჯგუფში
club-all = ← ჩემი კლუბები
club-rest-in-group = ლიდერების, რეკორდებისა და დანარჩენისთვის ჯგუფში გაგზავნეთ /club.

## In the app

club-evening-title = საღამო
club-tournament-title = ტურნირი
club-cards = მოთამაშეები
club-no-evening = დასრულებული თამაში არ არის
club-no-season = სეზონი ჯერ არ ყოფილა
club-no-tournament = ტურნირი ჯერ არ ყოფილა
club-how-to-start = ჯერ არც ერთი არ ყოფილა. პირველი ჯგუფში იწყება: { $command }
club-enter-in-group = ჩასაწერად ჯგუფში გაგზავნეთ /tournament.
club-table-over = დასრულდა
