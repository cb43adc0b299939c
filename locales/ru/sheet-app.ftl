# A live sheet: what it takes to win, and entries that come from the app.

keeper-outlook-safe = Уже не догнать
keeper-outlook-leads = Впереди на { $points }
keeper-outlook-level = Делит первое место
keeper-outlook-needs = Нужно на { $points } больше лидера
keeper-outlook-bid = Нужно на { $points } больше лидера: заказ от { $bid }
keeper-outlook-out = Уже не догонит

keeper-unfined = { $name }: штраф или бонус снят
keeper-was-first = { $name }: то же самое уже записано.
keeper-taken-back = Отменено: { $entry }
keeper-to-undo = Отменить: { $entry }

error-keeper-clash = Вас опередили: там уже записано другое.
error-keeper-changed = Роспись изменилась, пока шла ваша запись.
error-keeper-not-reached = До этой раздачи роспись не дошла: раздача { $deal } не дописана.
error-keeper-no-such-figure = В этой раздаче такое не записывается.
error-keeper-guest = По этой ссылке роспись можно только смотреть.
error-keeper-own-bid-only = Вы можете записать только свой заказ в текущей раздаче.
error-keeper-bid-stands = Теперь этот заказ может изменить только тот, кто ведёт роспись.
error-keeper-not-member = Эта роспись открыта только своему чату. Попросите гостевую ссылку у того, кто ведёт роспись.
error-keeper-link-withdrawn = Эта ссылка больше не действует. Попросите новую у того, кто ведёт роспись.
error-keeper-many-watchers = У этой росписи уже предельное число зрителей: { $most }.
