# A live sheet: what it takes to win, and entries that come from the app.

keeper-outlook-safe = ვეღარავინ დაეწევა
keeper-outlook-leads = წინაა { $points } ქულით
keeper-outlook-level = პირველ ადგილს იყოფს
keeper-outlook-needs = ლიდერზე { $points } ქულით მეტი სჭირდება
keeper-outlook-bid = ლიდერზე { $points } ქულით მეტი სჭირდება: სათქმელია მინიმუმ { $bid }
keeper-outlook-out = ვეღარ დაეწევა

keeper-unfined = { $name }: ჯარიმა ან ბონუსი მოიხსნა
keeper-was-first = { $name }: იგივე უკვე ჩაწერილია.
keeper-taken-back = გაუქმდა: { $entry }
keeper-to-undo = გაუქმება: { $entry }

error-keeper-clash = დაგასწრეს: იქ უკვე სხვა რამ წერია.
error-keeper-changed = სანამ თქვენი ჩანაწერი მოვიდოდა, ცხრილი შეიცვალა.
error-keeper-not-reached = ცხრილი ამ დარიგებამდე არ მისულა: დარიგება { $deal } დაუსრულებელია.
error-keeper-no-such-figure = ამ დარიგებაში ასეთი რამ არ იწერება.
error-keeper-guest = ამ ბმულით ცხრილის მხოლოდ ნახვა შეიძლება.
error-keeper-own-bid-only = შეგიძლიათ ჩაწეროთ მხოლოდ თქვენი ნათქვამი, მიმდინარე დარიგებაში.
error-keeper-bid-stands = ახლა ამ ნათქვამის შეცვლა მხოლოდ მას შეუძლია, ვინც ანგარიშს წერს.
error-keeper-not-member = ეს ცხრილი მხოლოდ თავისი ჩატისთვისაა. სტუმრის ბმული მას სთხოვეთ, ვინც ანგარიშს წერს.
error-keeper-link-withdrawn = ეს ბმული აღარ მოქმედებს. ახალი მას სთხოვეთ, ვინც ანგარიშს წერს.
error-keeper-many-watchers = ამ ცხრილს უკვე { $most } მაყურებელი ჰყავს, მეტი აღარ ეტევა.
