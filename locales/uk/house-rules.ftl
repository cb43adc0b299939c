## Екран правил

house-rules = { $game }: правила столу
house-rules-usual = Звичайні правила.
options-stake = 💰 Розрахунок
options-deals = 🔢 Роздачі
options-bids = ✋ Замовлення
options-points = ✍️ Очки
options-special_points = ✨ Особливі
options-fantasy = ✨ Фантазія
options-play = 🃏 Карти й ходи
option-type-number = ⌨️ Будь-яке інше число { $reply ->
    [0] просто напишіть.
   *[other] напишіть <b>у відповідь</b> на це повідомлення.
}
option-type-line = ⌨️ Напишіть одним рядком{ $reply ->
    [0] { "" }
   *[other] { " " }<b>у відповідь</b> на це повідомлення
}: <code>{ $example }</code>
    1-8 — драбинка, x4 — повтор. Особливу роздачу без числа грають на всі карти.
order-not-kept =
    ℹ️ Особливі роздачі завжди йдуть так: темна, золота, мізер, безкозирка, лобова. Щоб грати їх у вашому порядку, задайте свій порядок роздач. Якщо гравців { $players }, надішліть:

    <code>{ $command }</code>
value-true = так
value-false = ні
value-none = немає
preset-own = свої правила
usual-rules = ↺ Звичайні
clock-seconds = { $seconds } с
preset-classic = Класика
preset-quick = Швидка
preset-nines = Девʼятки
preset-sixes = Шістки
preset-pairs = Пари
preset-pineapple = Ананас
preset-turbo = Турбо
preset-pineapple27 = Ананас 2-7
preset-closed = Закритий
option-clock = Час на хід
option-clock-about = Коли він спливе, хід зробить бот.
clock-30 = 30 с
clock-60 = 60 с
clock-180 = 3 хв
clock-86400 = 24 год
clock-0 = немає

## Обидві гри на взятки

option-hook = Правило останньої руки
option-hook-about = Роздавач не може замовити так, щоб сума замовлень зрівнялася з кількістю взяток.
option-hook-except_dark = крім темної
option-hook-always = завжди
option-hook-never = немає

option-led_joker = Захід «по старших»
option-led_joker-about = Чи бʼє козир джокера, з якого зайшли в некозирну масть.
option-led_joker-always_wins = завжди бере
option-led_joker-trump_beats = бʼється козирем

option-demand_highest = Джокер вимагає старшу
option-demand_highest-about = На захід «по старших» треба класти найстаршу карту масті, а не будь-яку.

option-review_tricks = Дивитися свої взятки
option-review_tricks-about = Останню взятку видно завжди.

option-stake = Ставка
option-stake-about = Ціна одного очка. У підсумках буде видно, хто кому винен; грошей бот не торкається.
option-stake-0 = немає

option-settle = Розрахунок
option-settle-about = Кожен платить різницю переможцеві або кожен розраховується з кожним.
option-settle-winner = з переможцем
option-settle-pairwise = кожен з кожним

## Розписний покер

option-deck = Колода
option-deck-about = Із 36 картами грають до 6 людей, із 54 (там два справжні джокери) — до 10.

option-joker = Джокер
option-joker-about = Котра з 36 карт править за джокера.
option-joker-7S = 7♤
option-joker-6S = 6♤
option-joker-none = немає

option-schedule = Свій порядок роздач
option-schedule-about = Ваші роздачі у вашому порядку замість драбинки й особливих. Якщо стільки карт не роздати, роздають скільки є.
option-schedule-none = немає
option-schedule-example = 1-8, 9x4, 8-1, темна:9x4, золота

option-ladder = Драбинка
option-ladder-about = Як змінюється кількість карт у звичайних роздачах. Вершину, найбільшу роздачу, роздає кожен по разу або її грають один раз.
option-ladder-full = вгору і вниз
option-ladder-single_peak = вгору і вниз, вершина один раз
option-ladder-up = лише вгору

option-max_cards = Максимум карт
option-max_cards-about = Що менше карт на руках, то коротша гра.
option-max_cards-none = уся колода

option-trumps = З козирем
option-trumps-about = Якщо вимкнути, козиря не буде в жодній роздачі.

option-full_deck_trump = Козир без прикупу
option-full_deck_trump-about = Коли роздано всю колоду, козир показує остання карта роздавача або козиря немає.
option-full_deck_trump-dealers_card = за роздавачем
option-full_deck_trump-none = немає

option-specials = Особливі роздачі
option-specials-about = Їх грають після драбинки.

option-special_deals = Особливих кожного виду
option-special_deals-about = Кожен вид роздають усі по черзі або його грають один раз.
option-special_deals-each = скільки гравців
option-special_deals-once = по одній

option-dark_multiplier = Множник темної
option-dark_multiplier-about = Множить очки темної, зокрема й мінуси.

option-no_trump_multiplier = Множник безкозирки
option-no_trump_multiplier-about = Множить очки безкозирки, зокрема й мінуси.

option-gold_trick = Взятка в золотій
option-gold_trick-about = Скільки дає кожна взятка в золотій.

option-misere_trick = Взятка на мізері
option-misere_trick-about = Скільки пишуть за кожну взятку на мізері. Штраф набирайте з мінусом.

option-clean_misere = Чистий мізер
option-clean_misere-about = Премія за мізер без жодної взятки.

option-empty_gold = Порожня золота
option-empty_gold-about = Штраф за золоту без жодної взятки.

option-forehead_trick = Лобова
option-forehead_trick-about = Скільки виграє або програє замовлення в лобовій.

option-made_trick = Замовлена взятка
option-made_trick-about = Скільки дає кожна взятка, якщо взято рівно стільки, скільки замовлено.

option-made_pass = Зіграний пас
option-made_pass-about = Скільки дає пас без взяток.

option-overtrick = Перебір
option-overtrick-about = Скільки дає кожна взятка, якщо взято більше, ніж замовлено.

option-undertrick_cost = Ціна недобору
option-undertrick_cost-about = Скільки коштує кожна взятка, якщо взято менше, ніж замовлено.

option-all_tricks = Замовлення на всі
option-all_tricks-about = Замовлення всіх взяток, від двох карт, може рахуватися вдвічі: в обидва боки або лише зігране.
option-all_tricks-plain = як завжди
option-all_tricks-double = удвічі
option-all_tricks-double_gain = удвічі, якщо зіграно

option-blind_bids = Замовлення наосліп
option-blind_bids-about = У звичайних роздачах і безкозирці можна замовити, не дивлячись у карти. Очки тоді множаться.

option-blind_multiplier = Множник наосліп
option-blind_multiplier-about = Множить очки за замовлення наосліп, зокрема й мінуси.

option-undertrick = Недобір
option-undertrick-about = Замовлено 3, взято 1: мінус за дві недобрані, за все замовлення або за дві із заліком взятої.
option-undertrick-shortfall = за недобрані
option-undertrick-whole_bid = за все замовлення
option-undertrick-net = із заліком взятих

option-first_lead = Перший захід
option-first_lead-about = Хто заходить на початку роздачі.
option-first_lead-dealers_left = ліворуч від роздавача
option-first_lead-last_trick = чия остання взятка

option-pass_limit = Без третього пасу
option-pass_limit-about = Не можна пасувати три роздачі поспіль.

option-after_pass_max = Після пасу — все
option-after_pass_max-about = Гравець одразу після пасу мусить замовити всі взятки.

option-joker_as_card = Джокер як будь-яка карта
option-joker_as_card-about = Джокера можна оголосити будь-якою картою. Справжня карта його бʼє.

## Джокер

option-mode = Режим
option-mode-about = Класика: 1–8, девʼятки, 8–1, девʼятки. Девʼятки: чотири пульки. Швидкий: одна. Шістки: до шести карт і шести гравців, з особливими роздачами.
option-mode-classic = класика
option-mode-nines = девʼятки
option-mode-quick = швидкий
option-mode-sixes = шістки

option-pulkas = Пульки
option-pulkas-about = Скільки пульок девʼяток грають.

option-teams = Пара на пару
option-teams-about = Двоє на двоє, партнери навпроти. Кожен замовляє й пише за себе, очки пари додаються.

option-jokers = Джокери
option-jokers-about = Які карти правлять за джокерів.
option-jokers-black_sixes = 6♤ і 6♧
option-jokers-7S = 7♤

option-nines_trump = Козир у девʼятках
option-nines_trump-about = Його призначає гравець ліворуч від роздавача за першими трьома картами або відкривають карту.
option-nines_trump-chosen = призначають
option-nines_trump-turned = відкривають

option-face_value = Джокер як проста карта
option-face_value-about = Джокером можна зіграти як тією картою, що на ньому намальована.

option-hisht = Штанга
option-hisht-about = Скільки коштує замовити й не взяти нічого. За «трьох штанг» кожна третя спалює найкращу роздачу пульки.
option-hisht-200_500 = −200, у девʼятках −500
option-hisht-100_per_card = −100 за карту на руках
option-hisht-three_strikes = три штанги
option-hisht-none = без штрафу

option-hisht_nines = Штанга в девʼятках
option-hisht_nines-about = Скільки коштує штанга в роздачі з девʼяти карт, якщо не стільки ж.
option-hisht_nines-none = та сама

option-premia = Премія
option-premia-about = У того, хто зіграв усі замовлення пульки, найкраща роздача подвоюється. У суперників найкращу можуть викреслити: якщо премія одна або завжди.
option-premia-strike_others = з викресленням
option-premia-no_strike = без викреслення
option-premia-off = немає
option-premia-strike_always = викреслює завжди

option-premia_last_deal = Остання роздача в премії
option-premia_last_deal-about = Чи можна подвоїти або викреслити останню роздачу пульки.

## Китайський покер

option-variant = Різновид
option-variant-about = Як приходять карти і що треба зібрати в середньому ряду.
option-variant-pineapple = Ананас
option-variant-classic = класика
option-variant-turbo = Турбо
option-variant-pineapple27 = Ананас 2-7
option-variant-closed = закритий

option-orbits = Кола
option-orbits-about = Скільки разів роздає кожен, від 1 до 50. Фантазії грають понад це.

option-scoring = Підрахунок
option-scoring-about = По очку за ряд. 1-6: ще три за всі три ряди. 2-4: ще одне за більшість рядів.

option-royalties = Бонуси
option-royalties-about = Додаткові очки за сильні комбінації.

option-middle_trips = Сет у середньому ряду
option-middle_trips-about = Бонус за сет у середньому ряду.

option-fantasy = Фантазія
option-fantasy-about = З якого верхнього ряду її дають. Прогресивна (лише в Ананасі): за дам, королів, тузів і сет — від 14 до 17 карт.
option-fantasy-QQ = з дам
option-fantasy-KK = з королів
option-fantasy-AA = з тузів
option-fantasy-progressive = прогресивна
option-fantasy-off = немає

option-fantasy_stay = Повтор фантазії
option-fantasy_stay-about = Сет угорі або каре внизу повторюють її завжди. Може повторювати й фул-хаус у середньому (у 2-7 — 7-5-4-3-2).
option-fantasy_stay-strict = верх або низ
option-fantasy_stay-middle_too = і середній теж

option-fantasy_repeat = Карт у повторі
option-fantasy_repeat-about = У повторній фантазії звичайна кількість карт або стільки ж, скільки було в попередній.
option-fantasy_repeat-base = як завжди
option-fantasy_repeat-same = стільки ж

option-fantasy_cap = Фантазій поспіль
option-fantasy_cap-about = Скільки фантазій поспіль може зіграти один гравець.
option-fantasy_cap-none = без обмежень

option-fantasy_first = Фантазія викладає першою
option-fantasy_first-about = Решта чекають, доки фантазію не викладуть.

option-moon = Постріл у місяць
option-moon-about = Жива рука, у якої внизу старша карта не вища за валета, отримує по 20 з кожного.

option-naturals = Особливі руки
option-naturals-about = Три флеші, три стрити, шість пар або всі карти від двійки до туза виграють одразу.

option-pair_stakes = Парні ставки
option-pair_stakes-about = Двоє гравців можуть грати між собою на власну ставку. Задавайте її, коли всі вже сіли.

option-stack = Стек
option-stack-about = У кожного стільки очок, і більше програти не можна. Гра закінчується, коли в когось їх не лишилося.
option-stack-none = без ліміту

## Як іще можна написати текст із тим самим ключем: малими літерами, найзручніше слово першим

value-true-typed = так, увімк, є, увімкнути
value-false-typed = ні, немає, нема, вимк, без, вимкнути
# Літера замість × у 9х4.
times-typed = х
kind-dark-typed = темні, темну, темка, темної, темною, темних, темними
kind-no_trump-typed = безкозирки, безкозирку, безкозирна, без козиря, бк, б/к, безкозиркою, безкозирок, безкозирками
kind-gold-typed = золоті, золото, золоту, відіграш, золотої, золотою, золотих, золотими, золотом
kind-misere-typed = мізери, мізерна, мізеру, мізера, мізером, мізерів, мізерами
kind-forehead-typed = лоб, лобові, лобову, лобової, лобовою, лобових, лобовими
clock-seconds-typed = с, сек, секунд, секунди
clock-minutes-typed = хв, хвилина, хвилину, хвилини, хвилин
clock-hours-typed = год, година, годину, години, годин
preset-pairs-typed = пара на пару, парами, у парах, в парах, парний, 2 на 2, двоє на двоє
option-clock-typed = час, таймер, годинник, часу, таймера
option-schedule-typed = порядок, розклад, роздачі, порядок роздач
option-specials-typed = особливі, спецроздачі, особливих, особливими, особливих роздач, особливими роздачами
option-max_cards-typed = максимум, карт
option-hook-typed = остання рука, останньої руки, останньою рукою, правила останньої руки
option-made_trick-typed = взятка
option-made_pass-typed = пас
option-overtrick-typed = перебір
option-undertrick_cost-typed = за недобір
option-blind_bids-typed = наосліп, втемну, всліпу, в темну, замовлень наосліп, замовленням наосліп
option-dark_multiplier-typed = темна
option-no_trump_multiplier-typed = безкозирка
option-gold_trick-typed = золота, золото
option-misere_trick-typed = мізер
option-trumps-typed = козир, козирі, козиря, козирів, козирем, козирями
option-teams-typed = пари, пар
option-hisht-typed = штанга, хішт, штанги, штанг, штангою, штангами, хішта, хіштом
option-hisht-200_500-typed = 200/500
option-pulkas-typed = пульки, пульок
option-orbits-typed = кола, кіл
option-royalties-typed = бонуси, роялті, бонусів, бонусами
option-moon-typed = місяць, місяця, місяцем
option-stack-typed = стек, стека, стеку, стеком
option-joker-7S-typed = 7♠, 7п, 7 пік, 7 піка
option-joker-6S-typed = 6♠, 6п, 6 пік, 6 піка
option-jokers-7S-typed = 7♠, 7п, 7 пік, 7 піка
option-fantasy-QQ-typed = дами, дд
option-fantasy-KK-typed = королі, кк
option-fantasy-AA-typed = тузи, тт
option-naturals-typed = особливі руки, особливих рук, особливими руками
option-fantasy-typed = фантазія, фантазії, фантазій, фантазією, фантазіями
option-premia-typed = премія, премії, премій, премією, преміями
option-joker-typed = джокер, джокера, джокерів, джокером
option-stake-typed = ставка, ставки, ставок, ставкою
preset-classic-typed = класику, класичний, класична
preset-quick-typed = швидкий, швидку, коротка, коротку

## Правила цілими фразами. `#` — число, з будь-якими зі слів довкола нього

rules-typed-with = з, із, зі
rules-typed-without = без, не
rules-typed-without-after = { "" }
rules-typed-each = по, на
rules-typed-minus = мінус
rules-typed-plus = плюс
rules-typed-points = очко, очки, очок, бал, бали, балів
rules-typed-money = грн, гривня, гривні, гривень, євро, долар, долари, доларів, злотих
rules-typed-cents = коп, копійка, копійки, копійок, центів
rules-typed-per-point = за очко, за бал
option-clock-phrases = # на хід, час # на хід
option-stake-phrases = очко #, за очко #
option-stake-1-phrases = по гривні, по гривні за очко, гривня за очко
option-deck-phrases = # карт, # карти, колода # карт, колода # карти
option-max_cards-phrases = до # карт, максимум # карт, # карт максимум
option-ladder-up-phrases = лише вгору, тільки вгору
option-made_pass-phrases = # за пас, за пас #
option-made_trick-phrases = # за взятку, за взятку #
option-overtrick-phrases = # за перебір, за перебір #
option-undertrick_cost-phrases = # за недобір
option-misere_trick-phrases = # за взятку на мізері, # на мізері
option-gold_trick-phrases = # за взятку в золотій, # в золотій, # у золотій
option-clean_misere-phrases = # за чистий мізер, за чистий мізер #
option-empty_gold-phrases = # за порожню золоту, за порожню золоту #
option-forehead_trick-phrases = # за лобову, за лобову #
option-settle-pairwise-phrases = кожен з кожним
option-hisht-phrases = # за штангу, за штангу #, # за хішт, за хішт #
option-hisht-three_strikes-phrases = три штанги, 3 штанги
option-premia-no_strike-phrases = без викреслення, з премією без викреслення
option-premia-strike_others-phrases = з викресленням
option-pulkas-phrases = # пулька, # пульки, # пульку
option-pulkas-1-phrases = одна пулька, одну пульку
option-pulkas-2-phrases = дві пульки
option-pulkas-3-phrases = три пульки
option-pulkas-4-phrases = чотири пульки
option-orbits-phrases = # коло, # кола, # кіл
option-orbits-1-phrases = одне коло
option-orbits-2-phrases = два кола
option-orbits-3-phrases = три кола
option-orbits-5-phrases = пʼять кіл
option-orbits-10-phrases = десять кіл
option-fantasy-progressive-phrases = прогресивна, прогресивний, прогресивна фантазія, з прогресивною фантазією

## Правила, збережені в чаті під назвою

saved-page = 📁 Наші правила
saved-none = Збережіть ці правила під назвою. Наступного разу вистачить одного дотику, а в інший чат їх можна передати посиланням.
saved-list = Натисніть на назву, щоб грати за цими правилами.
saved-save = 💾 Зберегти ці правила
saved-ask-name = <b>Як назвати ці правила?</b> Напишіть назву до { $most } знаків{ $reply ->
    [0] { "" }
   *[other] { " " }<b>у відповідь</b> на це повідомлення
}. Якщо така вже є, правила під нею заміняться.
saved-card = 🔗 Передати…
saved-link = Хто відкриє це посилання, отримає копію: { $link }
saved-play = 🃏 Грати
saved-score = 📝 Розпис
saved-to-group = Передати в групу
saved-delete = 🗑 Видалити
saved-ask-delete = Видалити правила «{ $name }»? Посилання на них перестане працювати.
saved-deleted = Видалено.
saved-arrived = ✅ Ці правила тепер збережено в цьому чаті.
error-saved-name = У назві правил має бути від 1 до { $most } знаків.
error-saved-too-many = У чаті можна зберігати до { $most } наборів правил. Спершу видаліть один: «Правила», «Наші правила», «Передати».
error-saved-bad-link = За цим посиланням правил немає: можливо, їх видалили.
error-long-line = Межа для рядка — { $most } знаків.
error-many-words = В одному рядку може бути до { $most } правил та інших слів.
