## /club

command-club = Клуб: вечер, лидеры, сезон, рекорды
club-back = ← Клуб
club-leaders = 🥇 Лидеры
club-tournament = 🎖 Турнир
club-roster = 👥 Состав
club-records = 📖 Рекорды
club-history = 📜 Прошлые игры
club-year = 🎆 Итоги года
club-import = 📂 Импорт
club-export = 📤 Экспорт
club-new = Сюда идёт каждая игра этой группы. /play{ $bot } — открыть стол, /score{ $bot } — вести роспись.
club-playing = идёт игра
club-tournament-entries = идёт запись
club-tournament-over = закончился без чемпиона
club-which = 🃏 <b>Ваши клубы</b>
club-none = 🃏 Клуб — это группа, которая играет со мной. Добавьте меня в свою и сыграйте там партию: клуб появится здесь. Если участники группы скрыты, сделайте меня админом.
club-in-app = 📱 Открыть в приложении
club-to-group = 💬 В группу
club-all = ← Мои клубы
club-rest-in-group = Лидеры, рекорды и всё остальное — по команде /club в самой группе.

## In the app

club-evening-title = Вечер
club-tournament-title = Турнир
club-cards = Карточки игроков
club-no-evening = Сыгранных партий нет
club-no-season = Сезонов ещё не было
club-no-tournament = Турниров ещё не было
club-how-to-start = Пока ни одного. Первый начинают в группе: { $command }
club-enter-in-group = Чтобы записаться, отправьте /tournament в группе.
club-table-over = сыгран
