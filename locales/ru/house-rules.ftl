## Экран правил

house-rules = { $game }: правила стола
house-rules-usual = Обычные правила.
options-stake = 💰 Расчёт
options-deals = 🔢 Раздачи
options-bids = ✋ Заказы
options-points = ✍️ Очки
options-special_points = ✨ Очки особых
options-fantasy = ✨ Фантазия
options-play = 🃏 Карты и ходы
option-type-number = ⌨️ Любое другое число { $reply ->
    [0] просто напишите.
   *[other] напишите <b>ответом</b> на это сообщение.
}
option-type-line = ⌨️ Напишите одной строкой{ $reply ->
    [0] { "" }
   *[other] { " " }<b>ответом</b> на это сообщение
}: <code>{ $example }</code>
    1-8 — лесенка, x4 — повтор. Особая раздача без числа играется на все карты.
order-not-kept =
    ℹ️ Особые раздачи всегда идут так: тёмная, золотая, мизер, бескозырка, лобовая. Чтобы играть их в вашем порядке, задайте свой порядок раздач. Если игроков { $players }, отправьте:

    <code>{ $command }</code>
value-true = да
value-false = нет
value-none = нет
preset-own = свои правила
usual-rules = ↺ Обычные
clock-seconds = { $seconds } с
preset-classic = Классика
preset-quick = Быстрая
preset-nines = Девятки
preset-sixes = Шестёрки
preset-pairs = Пары
preset-pineapple = Ананас
preset-turbo = Турбо
preset-pineapple27 = Ананас 2-7
preset-closed = Закрытый
option-clock = Время на ход
option-clock-about = Когда оно выйдет, ход сделает бот.
clock-30 = 30 с
clock-60 = 60 с
clock-180 = 3 мин
clock-86400 = 24 ч
clock-0 = нет

## Обе игры на взятки

option-hook = Правило последней руки
option-hook-about = Сдающий не может заказать так, чтобы сумма заказов сошлась с числом взяток.
option-hook-except_dark = кроме тёмной
option-hook-always = всегда
option-hook-never = нет

option-led_joker = Заход «по старшим»
option-led_joker-about = Бьёт ли козырь джокера, с которого зашли в некозырную масть.
option-led_joker-always_wins = всегда берёт
option-led_joker-trump_beats = бьётся козырем

option-demand_highest = Джокер требует старшую
option-demand_highest-about = На заход «по старшим» нужно класть старшую карту масти, а не любую.

option-review_tricks = Смотреть свои взятки
option-review_tricks-about = Последняя взятка видна всегда.

option-stake = Ставка
option-stake-about = Цена одного очка. В итогах будет видно, кто кому должен; денег бот не касается.
option-stake-0 = нет

option-settle = Расчёт
option-settle-about = Каждый платит разницу победителю или каждый рассчитывается с каждым.
option-settle-winner = с победителем
option-settle-pairwise = каждый с каждым

## Расписной покер

option-deck = Колода
option-deck-about = С 36 картами играют до 6 человек, с 54 (там два настоящих джокера) — до 10.

option-joker = Джокер
option-joker-about = Какая из 36 карт служит джокером.
option-joker-7S = 7♤
option-joker-6S = 6♤
option-joker-none = нет

option-schedule = Свой порядок раздач
option-schedule-about = Ваши раздачи в вашем порядке вместо лесенки и особых. Если столько карт не раздать, раздаётся сколько есть.
option-schedule-none = нет
option-schedule-example = 1-8, 9x4, 8-1, тёмная:9x4, золотая

option-ladder = Лесенка
option-ladder-about = Как меняется число карт в обычных раздачах. Вершину, самую большую раздачу, сдаёт каждый по разу или её играют один раз.
option-ladder-full = вверх и вниз
option-ladder-single_peak = вверх и вниз, вершина один раз
option-ladder-up = только вверх

option-max_cards = Максимум карт
option-max_cards-about = Чем меньше карт на руке, тем короче игра.
option-max_cards-none = вся колода

option-trumps = С козырем
option-trumps-about = Если выключить, козыря не будет ни в одной раздаче.

option-full_deck_trump = Козырь без прикупа
option-full_deck_trump-about = Когда роздана вся колода, козырь показывает последняя карта сдающего или козыря нет.
option-full_deck_trump-dealers_card = по сдающему
option-full_deck_trump-none = нет

option-specials = Особые раздачи
option-specials-about = Играются после лесенки.

option-special_deals = Особых раздач каждого вида
option-special_deals-about = Каждый вид сдают все по очереди или он играется один раз.
option-special_deals-each = по числу игроков
option-special_deals-once = по одной

option-dark_multiplier = Множитель тёмной
option-dark_multiplier-about = Умножает очки тёмной, в том числе минусы.

option-no_trump_multiplier = Множитель бескозырки
option-no_trump_multiplier-about = Умножает очки бескозырки, в том числе минусы.

option-gold_trick = Взятка в золотой
option-gold_trick-about = Сколько приносит каждая взятка в золотой.

option-misere_trick = Взятка на мизере
option-misere_trick-about = Сколько пишется за каждую взятку на мизере. Штраф набирайте с минусом.

option-clean_misere = Чистый мизер
option-clean_misere-about = Премия за мизер без единой взятки.

option-empty_gold = Пустая золотая
option-empty_gold-about = Штраф за золотую без единой взятки.

option-forehead_trick = Лобовая
option-forehead_trick-about = Сколько выигрывает или проигрывает заказ в лобовой.

option-made_trick = Взятка по заказу
option-made_trick-about = Сколько приносит каждая взятка, если взято ровно по заказу.

option-made_pass = Сыгранный пас
option-made_pass-about = Сколько приносит пас без взяток.

option-overtrick = Перебор
option-overtrick-about = Сколько приносит каждая взятка, если взято больше заказа.

option-undertrick_cost = Цена недобора
option-undertrick_cost-about = Сколько стоит каждая взятка, если взято меньше заказа.

option-all_tricks = Заказ на все
option-all_tricks-about = Заказ всех взяток, от двух карт, может считаться вдвое: в обе стороны или только сыгранный.
option-all_tricks-plain = как обычно
option-all_tricks-double = вдвое
option-all_tricks-double_gain = вдвое, если сыгран

option-blind_bids = Заказ втёмную
option-blind_bids-about = В обычных раздачах и бескозырке можно заказать, не глядя в карты. Очки тогда умножаются.

option-blind_multiplier = Множитель втёмную
option-blind_multiplier-about = Умножает очки за заказ втёмную, в том числе минусы.

option-undertrick = Недобор
option-undertrick-about = Заказ 3, взята 1: минус за две недостающие, за весь заказ или за две с зачётом взятой.
option-undertrick-shortfall = за недостающие
option-undertrick-whole_bid = за весь заказ
option-undertrick-net = с зачётом взятых

option-first_lead = Первый заход
option-first_lead-about = Кто заходит в начале раздачи.
option-first_lead-dealers_left = слева от сдающего
option-first_lead-last_trick = кто взял последнюю

option-pass_limit = Запрет третьего паса
option-pass_limit-about = Нельзя пасовать три раздачи подряд.

option-after_pass_max = После паса — всё
option-after_pass_max-about = Игрок сразу после паса обязан заказать все взятки.

option-joker_as_card = Джокер как любая карта
option-joker_as_card-about = Джокера можно объявить любой картой. Настоящая карта его бьёт.

## Джокер

option-mode = Режим
option-mode-about = Классика: 1–8, девятки, 8–1, девятки. Девятки: четыре пульки. Быстрый: одна. Шестёрки: до шести карт и шести игроков, с особыми раздачами.
option-mode-classic = классика
option-mode-nines = девятки
option-mode-quick = быстрый
option-mode-sixes = шестёрки

option-pulkas = Пульки
option-pulkas-about = Сколько пулек девяток играется.

option-teams = Пара на пару
option-teams-about = Двое на двое, партнёры напротив. Каждый заказывает и пишет за себя, очки пары складываются.

option-jokers = Джокеры
option-jokers-about = Какие карты служат джокерами.
option-jokers-black_sixes = 6♤ и 6♧
option-jokers-7S = 7♤

option-nines_trump = Козырь в девятках
option-nines_trump-about = Его назначает игрок слева от сдающего по первым трём картам или открывают карту.
option-nines_trump-chosen = назначают
option-nines_trump-turned = открывают

option-face_value = Джокер как простая карта
option-face_value-about = Джокером можно сыграть как той картой, что на нём нарисована.

option-hisht = Штанга
option-hisht-about = Чего стоит заказать и не взять ничего. При «трёх штангах» каждая третья сжигает лучшую раздачу пульки.
option-hisht-200_500 = −200, в девятках −500
option-hisht-100_per_card = −100 за карту на руке
option-hisht-three_strikes = три штанги
option-hisht-none = без штрафа

option-hisht_nines = Штанга в девятках
option-hisht_nines-about = Сколько стоит штанга в раздаче из девяти карт, если не столько же.
option-hisht_nines-none = та же

option-premia = Премия
option-premia-about = У того, кто сыграл все заказы пульки, лучшая раздача удваивается. У соперников лучшая может вычёркиваться: если премия одна или всегда.
option-premia-strike_others = с вычёркиванием
option-premia-no_strike = без вычёркивания
option-premia-off = нет
option-premia-strike_always = вычёркивает всегда

option-premia_last_deal = Последняя раздача в премии
option-premia_last_deal-about = Можно ли удвоить или вычеркнуть последнюю раздачу пульки.

## Китайский покер

option-variant = Разновидность
option-variant-about = Как приходят карты и что нужно собрать в среднем боксе.
option-variant-pineapple = Ананас
option-variant-classic = классика
option-variant-turbo = Турбо
option-variant-pineapple27 = Ананас 2-7
option-variant-closed = закрытый

option-orbits = Круги
option-orbits-about = Сколько раз сдаёт каждый, от 1 до 50. Фантазии играются сверх этого.

option-scoring = Подсчёт
option-scoring-about = По очку за бокс. 1-6: ещё три за все три бокса. 2-4: ещё одно за большинство боксов.

option-royalties = Бонусы
option-royalties-about = Дополнительные очки за сильные комбинации.

option-middle_trips = Сет в среднем боксе
option-middle_trips-about = Бонус за сет в среднем боксе.

option-fantasy = Фантазия
option-fantasy-about = С какого верхнего бокса она даётся. Прогрессивная (только в Ананасе): за дам, королей, тузов и сет — от 14 до 17 карт.
option-fantasy-QQ = с дам
option-fantasy-KK = с королей
option-fantasy-AA = с тузов
option-fantasy-progressive = прогрессивная
option-fantasy-off = нет

option-fantasy_stay = Повтор фантазии
option-fantasy_stay-about = Сет вверху или каре внизу повторяют её всегда. Может повторять и фул-хаус в среднем (в 2-7 — 7-5-4-3-2).
option-fantasy_stay-strict = верх или низ
option-fantasy_stay-middle_too = и средний тоже

option-fantasy_repeat = Карт при повторе
option-fantasy_repeat-about = В повторной фантазии обычное число карт или столько же, сколько было в предыдущей.
option-fantasy_repeat-base = как обычно
option-fantasy_repeat-same = столько же

option-fantasy_cap = Фантазий подряд
option-fantasy_cap-about = Сколько фантазий подряд может сыграть один игрок.
option-fantasy_cap-none = сколько угодно

option-fantasy_first = Фантазия выкладывается первой
option-fantasy_first-about = Остальные ждут, пока фантазия не будет выложена.

option-moon = Выстрел в луну
option-moon-about = Живая рука, у которой внизу старшая карта не выше валета, получает по 20 с каждого.

option-naturals = Особые руки
option-naturals-about = Три флеша, три стрита, шесть пар или все карты от двойки до туза выигрывают сразу.

option-pair_stakes = Ставки по парам
option-pair_stakes-about = Двое игроков могут играть между собой по своей ставке. Задавайте её, когда все уже сели.

option-stack = Стек
option-stack-about = У каждого столько очков, и больше проиграть нельзя. Игра кончается, когда у кого-то их не осталось.
option-stack-none = без лимита

## Как ещё можно написать текст с тем же ключом: строчными, самое удобное слово первым

value-true-typed = да, вкл, есть, включить
value-false-typed = нет, выкл, без, выключить
# Буква вместо × в 9х4.
times-typed = х
kind-dark-typed = темные, темную, темка, темной, темных, темными, темки, темкой
kind-no_trump-typed = бескозырки, бескозырная, без козыря, бк, бескозырку, бескозыркой, бескозырок, бескозырками
kind-gold-typed = золотые, золото, золотую, золотой, золотых, золотыми, золота, золотом
kind-misere-typed = мизера, мизеры, мизерная, мизером, мизеров, мизерами
kind-forehead-typed = лоб, лобовые, лобовую, лобовой, лобовых, лобовыми, лба, лбом
clock-seconds-typed = с, сек, секунд, секунды
clock-minutes-typed = м, мин, минута, минуты, минут
clock-hours-typed = ч, час, часа, часов
preset-pairs-typed = пара на пару, парами, в парах, парный, пара-на-пару, 2 на 2, двое на двое, два на два, по парам
option-clock-typed = время, часы, таймер, времени, таймера, часов
option-schedule-typed = порядок, расписание, раздачи, порядок раздач
option-specials-typed = особые, спецраздачи, особых, особыми, особых раздач, особыми раздачами, спецраздач, спецраздачами
option-max_cards-typed = максимум, карт
option-hook-typed = последняя рука, последней руки, последней рукой, правила последней руки, правилом последней руки
option-made_trick-typed = взятка
option-made_pass-typed = пас
option-overtrick-typed = перебор
option-undertrick_cost-typed = за недобор
option-blind_bids-typed = втемную, в темную, заказа втемную, заказов втемную, заказом втемную, заказами втемную, заказы втемную
option-dark_multiplier-typed = темная
option-no_trump_multiplier-typed = бескозырка
option-gold_trick-typed = золотая, золото
option-misere_trick-typed = мизер
option-trumps-typed = козырь, козыри, козыря, козырей, козырем, козырями
option-teams-typed = пары, пар
option-hisht-typed = штанга, хишт, штанги, штанг, штангой, штангами, хишта, хиштов, хиштом
option-hisht-200_500-typed = 200/500, 200-500
option-pulkas-typed = пульки, пулек
option-orbits-typed = круги, кругов
option-royalties-typed = бонусы, роялти, бонусов, бонусами
option-moon-typed = луна, луны, луной
option-stack-typed = стек, стэк, стека, стеком
option-joker-7S-typed = 7♠, 7п, 7 пик
option-joker-6S-typed = 6♠, 6п, 6 пик
option-jokers-7S-typed = 7♠, 7п, 7 пик
option-fantasy-QQ-typed = дамы, дд
option-fantasy-KK-typed = короли, кк
option-fantasy-AA-typed = тузы, тт
option-naturals-typed = особые руки, особых рук, особыми руками
option-fantasy-typed = фантазия, фантазии, фантазий, фантазией, фантазиями
option-premia-typed = премия, премии, премий, премией, премиями
option-joker-typed = джокер, джокера, джокеров, джокером
option-stake-typed = ставка, ставки, ставок, ставкой
preset-nines-typed = в девятки, только девятки, 9ки
preset-classic-typed = классику, классический, классическая
preset-quick-typed = быстрый, быструю, короткая, короткую, по-быстрому

## Правила целыми фразами. `#` — число, с любыми из слов вокруг него

rules-typed-with = с, со
rules-typed-without = без, не
rules-typed-without-after = { "" }
rules-typed-each = по, на
rules-typed-minus = минус
rules-typed-plus = плюс
rules-typed-points = очко, очка, очков, балл, балла, баллов
rules-typed-money = р, руб, рубль, рубля, рублей, рублю, грн, гривна, гривны, гривен, лари, евро, доллар, доллара, долларов, тенге
rules-typed-cents = коп, копейка, копейки, копеек, цент, цента, центов, тетри
rules-typed-per-point = за очко, за балл
option-clock-phrases = # на ход, время # на ход
option-stake-phrases = очко #, за очко #
option-stake-1-phrases = по рублю, по рублю за очко, рубль за очко, очко по рублю
option-deck-phrases = # карт, # карты, колода # карт, колода # карты
option-max_cards-phrases = до # карт, максимум # карт, # карт максимум
option-ladder-up-phrases = только вверх
option-made_pass-phrases = # за пас, за пас #
option-made_trick-phrases = # за взятку, за взятку #
option-overtrick-phrases = # за перебор, за перебор #
option-undertrick_cost-phrases = # за недобор
option-misere_trick-phrases = # за взятку на мизере, # на мизере
option-gold_trick-phrases = # за взятку в золотой, # в золотой
option-clean_misere-phrases = # за чистый мизер, за чистый мизер #
option-empty_gold-phrases = # за пустую золотую, за пустую золотую #
option-forehead_trick-phrases = # за лобовую, за лобовую #
option-settle-pairwise-phrases = каждый с каждым
option-hisht-phrases = # за штангу, за штангу #, # за хишт, за хишт #
option-hisht-three_strikes-phrases = три штанги, 3 штанги
option-premia-no_strike-phrases = без вычеркивания, с премией без вычеркивания
option-premia-strike_others-phrases = с вычеркиванием
option-pulkas-phrases = # пулька, # пульки, # пульку
option-pulkas-1-phrases = одна пулька, одну пульку
option-pulkas-2-phrases = две пульки
option-pulkas-3-phrases = три пульки
option-pulkas-4-phrases = четыре пульки
option-orbits-phrases = # круг, # круга, # кругов
option-orbits-1-phrases = один круг
option-orbits-2-phrases = два круга
option-orbits-3-phrases = три круга
option-orbits-5-phrases = пять кругов
option-orbits-10-phrases = десять кругов
option-fantasy-progressive-phrases = прогрессивная, прогрессивный, прогрессивная фантазия, с прогрессивной фантазией, прогрессив

## Правила, сохранённые в чате под названием

saved-page = 📁 Наши правила
saved-none = Сохраните эти правила под названием. В следующий раз хватит одного нажатия, а в другой чат их можно передать ссылкой.
saved-list = Нажмите на название, чтобы играть по этим правилам.
saved-save = 💾 Сохранить эти правила
saved-ask-name = <b>Как назвать эти правила?</b> Напишите название до { $most } знаков{ $reply ->
    [0] { "" }
   *[other] { " " }<b>ответом</b> на это сообщение
}. Если такое уже есть, правила под ним заменятся.
saved-card = 🔗 Передать…
saved-link = Кто откроет эту ссылку, получит копию: { $link }
saved-play = 🃏 Играть
saved-score = 📝 Роспись
saved-to-group = Передать в группу
saved-delete = 🗑 Удалить
saved-ask-delete = Удалить правила «{ $name }»? Ссылка на них перестанет работать.
saved-deleted = Удалено.
saved-arrived = ✅ Эти правила теперь сохранены в этом чате.
error-saved-name = В названии правил должно быть от 1 до { $most } знаков.
error-saved-too-many = В чате можно хранить { $most } наборов правил. Сначала удалите один: «Правила», «Наши правила», «Передать».
error-saved-bad-link = По этой ссылке правил нет: возможно, их удалили.
error-long-line = Предел для строки — { $most } знаков.
error-many-words = В одной строке может быть до { $most } правил и других слов.
