## Экран правил

house-rules = { $game }: правила стола
option-typed = Чтобы задать другое число, отправьте <code>{ $command }</code>
value-true = да
value-false = нет
value-none = нет
preset-own = свои правила
usual-rules = ↺ Вернуть обычные правила
clock-seconds = { $seconds } с
preset-classic = Классика
preset-quick = Быстрая
preset-nines = Девятки
preset-sixes = Шестёрки
preset-pineapple = Ананас
preset-turbo = Турбо
preset-pineapple27 = Ананас 2-7
preset-closed = Закрытый
clock = Время на ход
clock-about = Когда оно выйдет, ход сделает бот.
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

## Расписной покер

option-deck = Колода
option-deck-about = С 36 картами играют до 6 человек, с 54 (там два настоящих джокера) — до 10.

option-joker = Джокер
option-joker-about = Какая из 36 карт служит джокером.
option-joker-7S = 7♤
option-joker-6S = 6♤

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

option-specials = Особые раздачи
option-specials-about = Играются после лесенки.

option-special_deals = Особых раздач каждого вида
option-special_deals-about = Каждый вид сдают все по очереди или он играется один раз.
option-special_deals-each = по числу игроков
option-special_deals-once = по одной

option-dark_multiplier = Множитель тёмной
option-dark_multiplier-about = Умножает очки тёмной, в том числе минусы.
option-dark_multiplier-1 = ×1
option-dark_multiplier-2 = ×2
option-dark_multiplier-3 = ×3

option-no_trump_multiplier = Множитель бескозырки
option-no_trump_multiplier-about = Умножает очки бескозырки, в том числе минусы.
option-no_trump_multiplier-1 = ×1
option-no_trump_multiplier-2 = ×2
option-no_trump_multiplier-3 = ×3

option-gold_trick = Взятка в золотой
option-gold_trick-about = Сколько приносит каждая взятка в золотой.

option-misere_trick = Взятка на мизере
option-misere_trick-about = Сколько стоит каждая взятка на мизере.

option-undertrick = Недобор
option-undertrick-about = Заказ 3, взята 1: −20 за недостающие, −30 за весь заказ, −10 с зачётом взятой.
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
option-hisht-200 = −200
option-hisht-500 = −500
option-hisht-200_500 = −200, в девятках −500
option-hisht-100_per_card = −100 за карту на руке
option-hisht-three_strikes = три штанги
option-hisht-none = без штрафа

option-premia = Премия
option-premia-about = У того, кто сыграл все заказы пульки, лучшая раздача удваивается. Если он такой один, у остальных лучшая может вычёркиваться.
option-premia-strike_others = с вычёркиванием
option-premia-no_strike = без вычёркивания
option-premia-off = нет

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
option-orbits-about = Сколько раз сдаёт каждый. Фантазии играются сверх этого.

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
