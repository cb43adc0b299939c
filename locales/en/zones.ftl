## Choosing a time zone

zone-key = 🕓 Time zone: { $zone }
zone-yours-is = Your time zone: <b>{ $zone }</b>

## What people may type for a zone, besides its own city and country

zone-typed-Moscow = msk, saint petersburg, st petersburg, kazan, sochi
zone-typed-Kyiv = kiev, ukraine, kharkiv, odesa, odessa, lviv, dnipro
zone-typed-Berlin = cet, cest, germany, munich, hamburg, frankfurt
zone-typed-Tbilisi = batumi, kutaisi
zone-typed-Jerusalem = tel aviv, haifa
zone-typed-Almaty = alma-ata, astana, kazakhstan
zone-typed-Yekaterinburg = chelyabinsk, perm, ufa
zone-typed-Kolkata = delhi, mumbai, goa
zone-typed-New_York = est, edt, boston, miami, washington
zone-typed-Los_Angeles = pst, pdt, san francisco, seattle
