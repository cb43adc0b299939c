## ცხრილი ფაილში ან ტერმინალში

csv-separator = ;
grid-totals = ჯამი
grid-sides = წყვილები
column-number = დარიგება
column-kind = სახე
column-cards = კარტი
column-dealer = არიგებს
figure-bids = თქვა
figure-blind = ბრმად
figure-taken = წაიღო
figure-points = ქულა
figure-royalties = ბონუსი
figure-foul = ფოლი
figure-fantasy = ფანტაზია
extra-adjustment = შესწორება
extra-premia = პრემია
extra-struck = მოშლილი
extra-three_hishts = მესამე ხიშტი
extra-total = ჯამი

## Why someone comes last

last-left = { $name } თამაშიდან გავიდა და ბოლო ადგილზეა
last-removed = { $name } თამაშიდან მოიხსნა და ბოლო ადგილზეა
last-covered = { $name } ბოლო ადგილზეა: სვლების უმეტესობა ბოტმა გააკეთა
last-late = { $name } გვიან დაჯდა, ამიტომ შედეგს იღებს { $owner }: ბოლო ადგილი
last-partner = { $name } მეწყვილესთან ერთად ბოლო ადგილზეა

error-not-in-group = ამ ჯგუფის წევრი აღარ ხართ, ამიტომ მისი თამაშები თქვენთვის დახურულია.
error-called-off = ეს თამაში გაუქმდა და ვერ გაგრძელდება. ნათამაშები დარიგებების შესწორება კვლავ შეიძლება.
