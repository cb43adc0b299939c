export-typed-all = ყველა, ყველაფერი, კლუბი, შედეგები
download-my-data = 📦 ჩემი მონაცემები
export-no-files = ამ ჯგუფში ფაილები აკრძალულია. მათი დაშვება ადმინს შეუძლია.
error-export-no-results = აქ ჯერ არც ერთი თამაში არ დასრულებულა.

## A club's workbook. It is recognised by these headings, so a released one never changes

results-file-title = შედეგები
results-file-date = თარიღი
results-file-number = №
results-file-game = თამაში
results-file-player = მოთამაშე
results-file-points = ქულები
results-file-place = ადგილი
results-file-mode = ფორმატი
results-file-pair = წყვილი
results-file-forfeit = გავიდა
results-file-seats = მოთამაშეები
results-file-note = შენიშვნა
error-results-file-row = სტრიქონი { $row } ისეთი არ არის, როგორიც ბოტმა გამოიტანა. შეავსეთ ყველა სვეტი სხვა სტრიქონებივით, ან ახალი თამაშები ცალკე ფაილით შემოიტანეთ.
