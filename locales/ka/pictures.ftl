## წარწერები სურათებზე. ადგილი ცოტაა: რაც მოკლეა, მით უკეთესი.


## მაგიდა ჯოკერსა და წერით პოკერში

picture-deal = დარიგება { $number }
picture-deal-of = დარიგება { $number }/{ $deals }
picture-trump = კოზირი
picture-no-trump = ბეზი
picture-trump-naming = ირჩევენ
picture-dealer = არიგებს
picture-lead = იწყებს
picture-call-high = მაღალი
picture-call-low = ნიჟე
picture-call-as = ვითომ { $rank }
picture-bid = თქვა { $bid }
picture-pass = პასი
picture-taken = { $bid ->
    [0] პასი
   *[other] თქვა { $bid }
}, წაიღო { $taken }
picture-took = წაიღო { $taken }
picture-score = ქულა
picture-side-score = წყვილი
picture-blind-short = ბრმად
picture-last-trick = წინა ხელი
picture-tricks = { $count } ხელი
picture-phase-naming = კოზირის არჩევა
picture-phase-bidding = ამბობენ
picture-phase-playing = პირველი ხელი
picture-phase-done = დასრულდა
picture-trick-of = ხელი { $number }/{ $tricks }
picture-as-dealt = დარიგებული
picture-on-course = პრემიაზეა
picture-bids-over = წაგლეჯვა { $count }
picture-bids-under = შეტენვა { $count }
picture-bids-even = შევსებულია

## ცხრილი

picture-sheet = ცხრილი
picture-page = გვ. { $page }/{ $pages }
picture-total = ჯამი
picture-line-carried = წინა ჯამი
picture-line-pulka = პულკა { $number }
picture-line-premia = პრემია
picture-line-three_hishts = 3 ხიშტი
picture-line-fine = ჯარიმა
picture-line-bonus = ბონუსი
picture-kind-dark = ბნელი
picture-kind-no_trump = ბეზი
picture-kind-gold = ოქრო
picture-kind-misere = მიზერი
picture-kind-forehead = შუბლი
picture-key-made = ზუსტად
picture-key-over = მეტი
picture-key-under = ნაკლები
picture-key-hisht = ხიშტი
picture-key-doubled = ორმაგი
picture-key-fantasy = ფანტაზიაში
picture-key-scoop = სკუპი ყველასთან
picture-key-foul = ფოლი
picture-extra-deal = დამ.

## ჩინური პოკერი

picture-variant-pineapple = ანანასი
picture-variant-classic = კლასიკა
picture-variant-turbo = ტურბო
picture-variant-pineapple27 = ანანასი 2-7
picture-variant-closed = დახურული
picture-fantasy = ფანტაზია · { $cards }
picture-setting = ალაგებს…
picture-set = მზადაა
picture-discards = გაგდებული
picture-hand = თქვენი კარტი
picture-to-place = თქვენი კარტი: დადეთ { $count }
picture-no-cards = ხელში კარტი არ გაქვთ
picture-showdown = გახსნა · დარიგება { $number }
picture-several = { $rank ->
    [r2] ორიანების
    [r3] სამიანების
    [r4] ოთხიანების
    [r5] ხუთიანების
    [r6] ექვსიანების
    [r7] შვიდიანების
    [r8] რვიანების
    [r9] ცხრიანების
    [rT] ათიანების
    [rJ] ვალეტების
    [rQ] დამების
    [rK] კაროლების
   *[rA] ტუზების
}
picture-hand-name = { $category ->
    [high_card] { $name } { $rank }
    [pair] { $several } { $name }
    [trips] { $several } { $name }
    [quads] { $several } { $name }
    [two_pair] { $name }, { $rank } და { $second }
    [full_house] { $name }, { $rank } და { $second }
    [royal_flush] { $name }
   *[straight] { $name } { $rank }-მდე
}
picture-foul = ფოლი
picture-both-foul = ორივეს ფოლი აქვს
picture-to-fantasy = ფანტაზია: { $cards } კარტი
picture-duel-top = ზედა
picture-duel-middle = შუა
picture-duel-bottom = ქვედა
picture-duel-bonus = სკუპი
picture-duel-more-rows = მეტობა
picture-duel-royalties = ბონუსის სხვაობა
picture-duel-total = ჯამი
