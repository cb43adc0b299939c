## Stepping through a finished deal

replay-open = 🎞 По ходам
replay-turned = вскрыта { $card }
replay-to-name = { $name } выбирает козырь по { $cards }
replay-dark = Заказывали, не видя этих карт.
replay-forehead = Каждый видел все карты, кроме своей.
replay-face = 🃏 как простая { $card }
replay-takes = Взятку берёт { $name }
replay-street = Круг { $number }
replay-fantasy = Фантазия
replay-setting = Раскладка
replay-next = Дальше кладёт { $name }
replay-in-hand = На руках
replay-boards-only = Записаны только готовые руки, без ходов.
replay-at-start = Это начало раздачи.
replay-at-end = Это конец раздачи.
replay-first-deal = Раздач с картами раньше нет.
replay-last-deal = Сыгранных раздач с картами дальше нет.

## The app

page-replay = По ходам
page-replay-deals = Раздачи
page-replay-earlier = Предыдущая раздача
page-replay-later = Следующая раздача
page-replay-step = Ход
page-replay-back = На ход назад
page-replay-on = На ход вперёд
page-replay-hands-back = На взятку назад
page-replay-hands-on = На взятку вперёд
page-replay-boards-back = На круг назад
page-replay-boards-on = На круг вперёд
page-replay-play = Воспроизвести
page-replay-in-hand = { replay-in-hand }
page-replay-spent = сыграна

## Refusals

error-replay-closed = Смотреть партию по ходам могут её игроки, а когда она окончена — и участники её группы.
error-replay-no-cards = Записан только счёт, без карт, так что по ходам смотреть нечего.
error-replay-no-deals = По ходам можно посмотреть только раздачу, сыгранную до конца.
