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
