## Choosing a time zone

zone-key = 🕓 Пояс: { $zone }
zone-yours-is = Ваш часовой пояс: <b>{ $zone }</b>

## What people may type for a zone, besides its own city and country

zone-typed-Moscow = мск, московское, московское время, по москве, питер, спб, петербург, санкт-петербург, казань, нижний новгород, ростов, краснодар, сочи
zone-typed-Kyiv = украина, по киеву, харьков, одесса, львов, днепр
zone-typed-Berlin = германия, мюнхен, гамбург, франкфурт
zone-typed-Tbilisi = батуми, кутаиси
zone-typed-Jerusalem = тель-авив, хайфа
zone-typed-Almaty = алма-ата, астана, казахстан
zone-typed-Yekaterinburg = екб, челябинск, пермь, уфа, тюмень
zone-typed-Kolkata = дели, мумбаи, гоа
zone-typed-New_York = бостон, майами, вашингтон
zone-typed-Los_Angeles = сан-франциско, сиэтл
