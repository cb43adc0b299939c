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
