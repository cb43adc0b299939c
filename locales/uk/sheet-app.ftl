# A live sheet: what it takes to win, and entries that come from the app.

keeper-outlook-safe = Уже не наздогнати
keeper-outlook-leads = Попереду на { $points }
keeper-outlook-level = Ділить перше місце
keeper-outlook-needs = Треба на { $points } більше за лідера
keeper-outlook-bid = Треба на { $points } більше за лідера: замовлення від { $bid }
keeper-outlook-out = Уже не наздожене

keeper-unfined = { $name }: штраф або бонус знято
keeper-was-first = { $name }: те саме вже записано.
keeper-taken-back = Скасовано: { $entry }
keeper-to-undo = Скасувати: { $entry }

error-keeper-clash = Вас випередили: там уже записано інше.
error-keeper-changed = Розпис змінився, поки йшов ваш запис.
error-keeper-not-reached = До цієї роздачі розпис не дійшов: роздачу { $deal } не дописано.
error-keeper-no-such-figure = У цій роздачі таке не записується.
error-keeper-guest = За цим посиланням розпис можна лише дивитися.
error-keeper-own-bid-only = Ви можете записати лише своє замовлення в поточній роздачі.
error-keeper-bid-stands = Тепер це замовлення може змінити лише той, хто веде розпис.
error-keeper-not-member = Цей розпис відкритий лише своєму чату. Попросіть гостьове посилання в того, хто веде розпис.
error-keeper-link-withdrawn = Це посилання більше не діє. Попросіть нове в того, хто веде розпис.
error-keeper-many-watchers = У цього розпису вже гранична кількість глядачів: { $most }.
