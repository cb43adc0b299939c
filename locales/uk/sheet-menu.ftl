## Розпис у застосунку: початок, меню й китайський покер. У цих текстах немає змінних.

page-go-back = Назад
page-save = Зберегти
page-points = { keeper-step-points }

page-setup-title = Вести розпис
page-setup-which-game = У що граєте?
page-setup-about = Для гри справжніми картами. Телеграм гостям не потрібен.
page-setup-already-open = Розпис уже ведеться
page-setup-finish-first = Щоб почати новий, завершіть цей.
page-setup-carry-on = { keeper-carry-on }
page-setup-tap-names = Натискайте імена за годинниковою стрілкою, як сидите. Першим роздає останній.
page-setup-waiting = Гра ще не почалася.
page-setup-guest = Нове імʼя
page-setup-add = Додати
page-setup-last-time = Ті самі, що минулого разу
page-setup-pairs = Партнери сидять навпроти: 1 і 3, 2 і 4.
page-setup-players = Гравців
page-setup-start = Почати
page-setup-long-name = В імені може бути до 24 знаків.
page-setup-namesake = Таке імʼя вже є. Додайте літеру, щоб не плутати.

page-by-cards = Карти
page-won = Виграш
page-lost = Програш
page-points-ask = Очки, потім плюс чи мінус
page-points-first = Спершу наберіть очки.
page-points-follow = отримує решту
page-to-fantasy = іде у фантазію
page-points-tick = Хто йде у фантазію, позначте ★
page-the-rest = Решта
page-number-sign = №
page-write-down = Записати
page-foul = Мертва рука
page-card-used = Ця карта вже в іншого гравця
page-fantasy-deal = Ще роздача: була фантазія

page-running = Рахунок
page-chart = Графік
page-kind-dark = { picture-kind-dark }
page-kind-no_trump = { picture-kind-no_trump }
page-kind-gold = { picture-kind-gold }
page-kind-misere = { picture-kind-misere }
page-kind-forehead = { picture-kind-forehead }
page-step-bids = { keeper-step-bids }
page-step-taken = { keeper-step-taken }
page-correct = Виправити роздачу
page-correct-about = Натисніть на рядок, щоб виправити його.
page-correct-gone = Цю роздачу скасували й записують наново.

page-fine-or-bonus = Штраф або бонус
page-fine = { keeper-page-fine }
page-bonus = { keeper-page-bonus }
page-fine-note = За що
page-fine-limit = Очки — ціле число від 1 до 10 000.
page-fine-remove = Зняти
page-pick-player = Спершу виберіть гравця.
page-skip = Пропустити роздачу
page-skip-about = Її не буде в розписі, а роздаватиме наступний.
page-change-dealer = { keeper-page-dealer }
page-dealer-about = { keeper-whose-dealer }
page-reseat = Пересісти
page-reseat-about = Натисніть імена за годинниковою стрілкою, як сидите тепер. Очки в кожного лишаться свої.
page-reseat-pairs = { keeper-order-pairs }
page-rename = Змінити імʼя
page-new-name = Нове імʼя
page-leavers = { keeper-page-left }
page-leavers-about = Хто пішов назовсім, посяде останнє місце за будь-яких очок. Хто дограє за нього, пише в ту саму колонку.
page-finish = Завершити гру
page-finish-about = Підсумок підібʼємо за зіграними роздачами.
page-finish-waits = Підсумок зʼявиться, коли буде звʼязок.
page-play-on = Граємо далі
page-to-rematch = До реваншу

page-rules-rescore = Будь-яка зміна перерахує весь розпис. Її можна скасувати.
page-rules-other = Або своє
page-rules-keep = Запамʼятати ці правила
page-rules-name = Назва
page-rules-saved = Правила збережено.

page-log = { keeper-page-log }
page-log-empty = { keeper-log-empty }
page-log-earlier = Раніше

page-claim = Це я
page-claim-about = Виберіть своє імʼя, і гра піде у вашу статистику.
page-claim-about-club = Виберіть своє імʼя, і всі ігри під ним у цій групі, минулі й майбутні, підуть у вашу статистику.
page-claim-own = ви
page-claim-tied = привʼязано
page-claim-untie = Відвʼязати

page-share = Доступ
page-share-everyone = Записують усі
page-share-everyone-about = Кожен у групі може записувати й виправляти.
page-share-own_bids = Гравці замовляють самі
page-share-own_bids-about = Кожен зі свого телефона, натиснувши «Це я».
page-share-guests = Посилання для гостей
page-share-guests-about = За ним видно лише цей розпис. Вимкніть, і воно перестане працювати.
page-share-copy = Скопіювати
page-share-copied = Посилання скопійовано.
page-share-send = Надіслати
