## Роспись в приложении: начало, меню и китайский покер. В этих текстах нет переменных.

page-go-back = Назад
page-save = Сохранить
page-points = { keeper-step-points }

page-setup-title = Вести роспись
page-setup-which-game = Во что играете?
page-setup-about = Для игры настоящими картами. Телеграм гостям не нужен.
page-setup-already-open = Роспись уже ведётся
page-setup-finish-first = Чтобы начать новую, закончите эту.
page-setup-carry-on = { keeper-carry-on }
page-setup-tap-names = Нажимайте имена по часовой стрелке, как сидите. Первым сдаёт последний.
page-setup-waiting = Игра ещё не началась.
page-setup-guest = Новое имя
page-setup-add = Добавить
page-setup-last-time = Те же, что в прошлый раз
page-setup-pairs = Партнёры сидят напротив: 1 и 3, 2 и 4.
page-setup-players = Игроков
page-setup-start = Начать
page-setup-long-name = В имени может быть до 24 знаков.
page-setup-namesake = Такое имя уже есть. Добавьте букву, чтобы не путать.

page-by-cards = Карты
page-won = Выигрыш
page-lost = Проигрыш
page-points-ask = Очки, потом плюс или минус
page-points-first = Сначала наберите очки.
page-points-follow = получает остаток
page-to-fantasy = идёт в фантазию
page-points-tick = Кто идёт в фантазию, отметьте ★
page-the-rest = Остаток
page-number-sign = №
page-write-down = Записать
page-foul = Мёртвая рука
page-card-used = Эта карта уже у другого игрока
page-fantasy-deal = Ещё раздача: была фантазия

page-running = Счёт
page-chart = График
page-kind-dark = { picture-kind-dark }
page-kind-no_trump = { picture-kind-no_trump }
page-kind-gold = { picture-kind-gold }
page-kind-misere = { picture-kind-misere }
page-kind-forehead = { picture-kind-forehead }
page-step-bids = { keeper-step-bids }
page-step-taken = { keeper-step-taken }
page-correct = Исправить раздачу
page-correct-about = Нажмите на строку, чтобы исправить её.
page-correct-gone = Эту раздачу отменили и записывают заново.

page-fine-or-bonus = Штраф или бонус
page-fine = { keeper-page-fine }
page-bonus = { keeper-page-bonus }
page-fine-note = За что
page-fine-limit = Очки — целое число от 1 до 10 000.
page-fine-remove = Снять
page-pick-player = Сначала выберите игрока.
page-skip = Пропустить раздачу
page-skip-about = Её не будет в росписи, а сдавать будет следующий.
page-change-dealer = { keeper-page-dealer }
page-dealer-about = { keeper-whose-dealer }
page-reseat = Пересесть
page-reseat-about = Нажмите имена по часовой стрелке, как сидите теперь. Очки у каждого останутся свои.
page-reseat-pairs = { keeper-order-pairs }
page-rename = Сменить имя
page-new-name = Новое имя
page-leavers = { keeper-page-left }
page-leavers-about = Кто ушёл насовсем, займёт последнее место при любых очках. Кто доигрывает за него, пишет в ту же колонку.
page-finish = Закончить игру
page-finish-about = Итог подведём по сыгранным раздачам.
page-finish-waits = Итог появится, когда будет связь.
page-play-on = Играем дальше
page-to-rematch = К реваншу

page-rules-rescore = Любое изменение пересчитает всю роспись. Его можно отменить.
page-rules-other = Или своё
page-rules-keep = Запомнить эти правила
page-rules-name = Название
page-rules-saved = Правила сохранены.

page-log = { keeper-page-log }
page-log-empty = { keeper-log-empty }
page-log-earlier = Раньше

page-claim = Это я
page-claim-about = Выберите своё имя, и игра пойдёт в вашу статистику.
page-claim-about-club = Выберите своё имя, и все игры под ним в этой группе, прошлые и будущие, пойдут в вашу статистику.
page-claim-own = вы
page-claim-tied = привязано
page-claim-untie = Отвязать

page-share = Доступ
page-share-everyone = Записывают все
page-share-everyone-about = Любой в группе может записывать и исправлять.
page-share-own_bids = Игроки заказывают сами
page-share-own_bids-about = Каждый со своего телефона, нажав «Это я».
page-share-guests = Ссылка для гостей
page-share-guests-about = По ней видна только эта роспись. Выключите, и она перестанет работать.
page-share-copy = Скопировать
page-share-copied = Ссылка скопирована.
page-share-send = Отправить
