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
extra-total = Підсумок

## Why someone comes last

last-left = { $name } поза грою: останнє місце
last-removed = { $name } поза грою за рішенням організатора: останнє місце
last-covered = { $name } на останньому місці: більшість ходів зробив бот
last-late = У гравця { $name } не більше половини ходів, тому партія йде в залік гравцеві { $owner }: останнє місце
last-partner = { $name } на останньому місці разом із партнером

error-not-in-group = Ви більше не в цій групі, тому її ігри вам недоступні.
error-called-off = Цю гру скасовано, продовжити її не можна. Зіграні роздачі можна виправити.
