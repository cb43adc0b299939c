## Stepping through a finished deal

replay-open = 🎞 По ходах
replay-turned = відкрито { $card }
replay-to-name = { $name } обирає козир за { $cards }
replay-dark = Замовляли, не бачачи цих карт.
replay-forehead = Кожен бачив усі карти, крім своєї.
replay-face = 🃏 як звичайна { $card }
replay-takes = Взятку бере { $name }
replay-street = Коло { $number }
replay-fantasy = Фантазія
replay-setting = Розкладка
replay-next = Далі кладе { $name }
replay-in-hand = На руках
replay-boards-only = Записано лише готові руки, без ходів.
replay-at-start = Це початок роздачі.
replay-at-end = Це кінець роздачі.
replay-first-deal = Раніших роздач із картами немає.
replay-last-deal = Далі зіграних роздач із картами немає.

## The app

page-replay = По ходах
page-replay-deals = Роздачі
page-replay-earlier = Попередня роздача
page-replay-later = Наступна роздача
page-replay-step = Хід
page-replay-back = На хід назад
page-replay-on = На хід уперед
page-replay-hands-back = На взятку назад
page-replay-hands-on = На взятку вперед
page-replay-boards-back = На коло назад
page-replay-boards-on = На коло вперед
page-replay-play = Відтворити
page-replay-in-hand = { replay-in-hand }
page-replay-spent = зіграна

## Refusals

error-replay-closed = Дивитися партію по ходах можуть її гравці, а коли її закінчено — й учасники її групи.
error-replay-no-cards = Записано лише рахунок, без карт, тож по ходах дивитися нічого.
error-replay-no-deals = По ходах можна переглянути лише роздачу, зіграну до кінця.
