# The live table, as the chat speaks of it, and its refusals.

web-open = 🎴 Живой стол
web-invitation = Нажмите, чтобы открыть живой стол.
web-resting = Вы за живым столом. Закройте его — и игра продолжится здесь.
web-picture = За живым столом
web-play-here = Играть в чате
web-rematch = Реванш ждёт в чате. Начните игру там — карты раздадут здесь.

error-web-bad-launch = Откройте стол кнопкой в чате с ботом.
error-web-old-launch = Это окно открыто слишком давно. Закройте его и откройте стол из чата заново.
error-web-bad-frame = Страница устарела. Закройте её и откройте стол заново.
error-web-no-table = У вас нет начатой игры. Начните её в чате: /play
error-web-chat-only = В эту игру играют только в чате.
error-web-not-member = Этот стол — для его игроков и участников группы.
error-web-members-hidden = Telegram не сообщает мне, кто состоит в этой группе. Чтобы участники могли смотреть, сделайте меня админом.
error-web-no-answer = Telegram не ответил, состоите ли вы в этой группе. Попробуйте через минуту.
error-web-many-watchers = Зрителей за этим столом уже { $most }, больше мест нет.
error-web-many-copies = Стол открыт в другом окне: на связи остаются только последние { $most }.
error-web-many-subscriptions = В этом окне открыто слишком много всего. Закройте его и откройте заново.
