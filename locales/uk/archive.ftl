## Розпис в електронній таблиці або в терміналі

csv-separator = ;
grid-totals = Разом
grid-sides = Пари
column-number = Роздача
column-kind = Вид
column-cards = Карт
column-dealer = Роздає
figure-bids = замовлення
figure-blind = наосліп
figure-taken = взятки
figure-points = очки
figure-royalties = бонуси
figure-foul = мертва рука
figure-fantasy = фантазія
extra-adjustment = Поправка
extra-premia = Премія
extra-struck = Викреслено
extra-three_hishts = Третя штанга
