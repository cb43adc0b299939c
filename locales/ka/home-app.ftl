## Home, the lobby and the settings in the app. The page is sent every `page-` text, so those take no variables.

page-home = მთავარი
page-home-new = ახალი თამაში
page-home-computers = ბოტებთან
page-home-friends = მეგობრებთან
page-home-real-cards = ცოცხლად
page-home-games = თქვენი თამაშები
page-home-clubs = თქვენი კლუბები
page-home-your-turn = { view-play }
page-home-away = ბოტი თამაშობს
page-home-lobby = არ დაწყებულა
page-home-playing = სხვისი სვლაა
page-home-scoring = { page-home-real-cards }
page-home-paused = პაუზა
page-home-hours = სთ
page-home-minutes = წთ
page-home-give-up = შეწყვეტა და ახლის დაწყება
page-next-game = თქვენი სვლაა სხვა თამაშში

view-home-hello = გამარჯობა, { $name }
view-home-waiting = { $count } თამაში გელოდებათ
view-home-learn = ისწავლეთ ხუთ წუთში
view-home-learn-about = სამი დარიგება მინიშნებებით, ჩატში
view-home-lesson = გაკვეთილი
view-home-new = ახალი
view-home-stats = სტატისტიკა
view-home-stats-about = რეიტინგი და რეკორდები
view-home-history = ისტორია
view-home-history-about = ყველა თამაში და დარიგება
view-home-puzzles-about = თქვენივე შეცდომებიდან
view-home-carry-on = გაგრძელება
view-home-table-in-the-way = ბოტებთან თამაში უკვე დაწყებული გაქვთ.
view-home-sheet-in-the-way = ერთი თამაშის ქულებს უკვე იწერთ. ახლის დასაწყებად ჯერ ის დაასრულეთ.
view-home-unreachable = ჯერ ბოტთან ჩატში დააჭირეთ „Start“-ს, რომ თქვენი სვლის შესახებ შეგატყობინოთ.

## The lobby

page-lobby-start = დაწყება
page-lobby-join = ვთამაშობ
page-lobby-computer = ბოტის დამატება
page-lobby-invite = მეგობრების მოწვევა
page-lobby-invite-about = ისინი ბოტების ნაცვლად დასხდებიან
page-lobby-send = ბმულის გაგზავნა
page-lobby-link = მეგობრები ამ ბმულით დასხდებიან
page-lobby-you = თქვენ
page-lobby-host = მასპინძელი
page-lobby-remove = მოხსნა
page-lobby-remove-question = ხელახლა დაჯდომა შეეძლება.
page-lobby-draw = წილისყრა
page-lobby-all-rules = ყველა წესი
page-lobby-usual = როგორც ყოველთვის
page-lobby-clock = { option-clock }
page-lobby-too-few = ველოდებით მოთამაშეებს
view-lobby-solo = ბოტებთან
view-lobby-friends = მოწვევით
error-web-lobby-closed = ეს მაგიდა თამაშის დაწყებამდე დაიხურა.
error-web-no-seat = ამ მაგიდასთან ადგილი არ გაქვთ. დასაჯდომად გახსენით მოსაწვევი ბმული.

## The settings

page-settings = პარამეტრები
page-settings-language = ენა
page-settings-cards = კარტი
page-settings-play = მაგიდასთან
page-settings-chat = ჩატში
page-settings-zone = დროის სარტყელი
page-settings-zone-other = ქალაქი ან UTC+4
view-setting-four_colour = აგური ლურჯია, ჯვარი მწვანე
view-setting-latin_ranks = ლათინური ასოები ნებისმიერ ენაზე
view-setting-auto_play = პაუზით, რომ ვერავინ მიხვდეს
view-setting-notify_turns = სხვაგვარად მხოლოდ შესვენების შემდეგ და ნელ თამაშებში
view-setting-text_only = ნელი ინტერნეტისთვის
