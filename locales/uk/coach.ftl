command-review = Розбір вашої останньої партії
review-ask = 🔍 Розбір
review-in-private = 🔍 Партію розбираю з кожним в особистих.
review-begun = 🔍 Дивлюся ваші ходи. Напишу, коли закінчу: зазвичай вистачає хвилини.
review-title = 🔍 <b>Роздача { $deal }</b> · ціна помилки: <b>{ $loss }</b>
review-moves =
    Було: { $played }
    Краще: <b>{ $better }</b>
review-none = 🔍 Явних помилок не бачу.
review-no-choices = 🔍 У цій партії вам не довелося нічого вибирати.
review-losses = Рішень: { $decisions }, явних помилок: { $mistakes }. Втрати на одне рішення: { $each }.
review-luck = Карта дала вам <b>{ $luck }</b> до середнього за столом.
review-share = 📤 Показати групі
review-sent = Надіслано в групу.
review-shared = 🔍 { $name } показує роздачу { $deal }
picture-your-cards = Ваші карти
picture-foreheads = На лобі в суперників
picture-played = було
picture-better = краще

error-review-no-game = Розбирати поки нічого. Дограйте тут партію й запитайте знову.
error-review-moves-unknown = Цю партію ви зіграли не повністю, а в старих записах не позначено, які ходи ваші. Розібрати її не вийде.
error-review-not-yours = Розібрати можу лише партію, яку ви самі тут зіграли.
error-review-no-judge = Цю гру я розбирати не вмію.
error-review-after-game = Розбір буде після кінця партії.
error-review-under-way = Ще працюю над вашим розбором.
error-review-again = Цього розбору вже немає під рукою. Попросіть його знову: /review.
error-review-shared-already = Цю роздачу група вже бачила.
error-review-refused = Група не прийняла повідомлення. Можливо, мене там видалили, заборонили мені писати або закрили тему. Повторіть, коли я зможу туди писати.
error-review-group-busy = Не надіслано: на надсилання в цю групу чекає забагато моїх повідомлень. Повторіть за хвилину-другу.
error-review-not-sent-yet = Ще не надіслано: Telegram відповідає повільно або в групу черга. Я ще пробую. Натисніть пізніше, щоб перевірити.
error-review-too-long = У розбір уміщається до { $most } роздач.
