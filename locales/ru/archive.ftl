## Роспись в электронной таблице или в терминале

csv-separator = ;
grid-totals = Итого
grid-sides = Пары
column-number = Раздача
column-kind = Вид
column-cards = Карт
column-dealer = Сдающий
figure-bids = заказ
figure-blind = втёмную
figure-taken = взятки
figure-points = очки
figure-royalties = бонусы
figure-foul = мёртвая рука
figure-fantasy = фантазия
extra-adjustment = Поправка
extra-premia = Премия
extra-struck = Вычеркнуто
extra-three_hishts = Третья штанга
extra-total = Итог

## Why someone comes last

last-left = { $name } вне игры: последнее место
last-removed = { $name } вне игры по решению организатора: последнее место
last-covered = { $name } на последнем месте: большую часть ходов сделал бот
last-late = У игрока { $name } не больше половины ходов, поэтому партия идёт в зачёт игроку { $owner }: последнее место
last-partner = { $name } на последнем месте вместе с партнёром

error-not-in-group = Вы больше не состоите в этой группе, поэтому её игры вам недоступны.
error-called-off = Эту игру отменили, продолжить её нельзя. Сыгранные раздачи можно исправить.
