## /club

command-club = Клуб: вечір, лідери, сезон, рекорди
club-back = ← Клуб
club-leaders = 🥇 Лідери
club-tournament = 🎖 Турнір
club-roster = 👥 Склад
club-records = 📖 Рекорди
club-history = 📜 Минулі ігри
club-year = 🎆 Підсумки року
club-import = 📂 Імпорт
club-export = 📤 Експорт
club-new = Сюди йде кожна гра цієї групи. /play{ $bot } — відкрити стіл, /score{ $bot } — вести розпис.
club-playing = триває гра
club-tournament-entries = триває запис
club-tournament-over = завершився без чемпіона
club-which = 🃏 <b>Ваші клуби</b>
club-none = 🃏 Клуб — це група, яка грає зі мною. Додайте мене до своєї та зіграйте там партію: клуб з’явиться тут. Якщо учасників групи приховано, зробіть мене адміном.
club-in-app = 📱 Відкрити в застосунку
club-to-group = 💬 До групи
club-all = ← Мої клуби
club-rest-in-group = Лідери, рекорди та решта — за командою /club у самій групі.

## In the app

club-evening-title = Вечір
club-tournament-title = Турнір
club-cards = Картки гравців
club-no-evening = Зіграних партій немає
club-no-season = Сезонів ще не було
club-no-tournament = Турнірів ще не було
club-how-to-start = Поки жодного. Перший починають у групі: { $command }
club-enter-in-group = Щоб записатися, надішліть /tournament у групі.
club-table-over = зіграно
