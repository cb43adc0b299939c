command-review = Разбор вашей последней партии
review-ask = 🔍 Разбор
review-in-private = 🔍 Партию разбираю с каждым в личке.
review-begun = 🔍 Смотрю ваши ходы. Напишу, когда закончу: обычно хватает минуты.
review-title = 🔍 <b>Раздача { $deal }</b> · цена ошибки: <b>{ $loss }</b>
review-moves =
    Было: { $played }
    Лучше: <b>{ $better }</b>
review-none = 🔍 Явных ошибок я не нашёл.
review-no-choices = 🔍 В этой партии вам не пришлось ничего выбирать.
review-losses = Решений: { $decisions }, явных ошибок: { $mistakes }. Потери на одно решение: { $each }.
review-luck = Карта дала вам <b>{ $luck }</b> к среднему по столу.
review-share = 📤 Показать группе
review-sent = Отправил в группу.
review-shared = 🔍 { $name } показывает раздачу { $deal }
picture-your-cards = Ваши карты
picture-foreheads = На лбу у соперников
picture-played = было
picture-better = лучше

error-review-no-game = Разбирать пока нечего. Доиграйте здесь партию и спросите снова.
error-review-moves-unknown = Эту партию вы сыграли не целиком, а в старых записях не отмечено, какие ходы ваши. Разобрать её не получится.
error-review-not-yours = Разобрать могу только партию, которую вы сами здесь сыграли.
error-review-no-judge = Эту игру я разбирать не умею.
error-review-after-game = Разбор будет после конца партии.
error-review-under-way = Ещё работаю над вашим разбором.
error-review-again = Этот разбор уже не под рукой. Запросите его снова: /review.
error-review-shared-already = Эту раздачу группа уже видела.
error-review-refused = Группа не приняла сообщение. Возможно, меня там удалили, запретили мне писать или закрыли тему. Повторите, когда я смогу туда писать.
error-review-group-busy = Не отправлено: в эту группу ждёт отправки слишком много моих сообщений. Повторите через минуту-другую.
error-review-not-sent-yet = Пока не отправлено: Telegram отвечает медленно или в группу очередь. Я ещё пробую. Нажмите позже, чтобы проверить.
error-review-too-long = В разбор помещается не больше { $most } раздач.
