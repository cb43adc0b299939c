## Choosing a time zone

zone-key = 🕓 Пояс: { $zone }
zone-yours-is = Ваш часовий пояс: <b>{ $zone }</b>

## What people may type for a zone, besides its own city and country

zone-typed-Moscow = санкт-петербург
zone-typed-Kyiv = україна, київський час, за києвом, харків, одеса, львів, дніпро
zone-typed-Berlin = німеччина, мюнхен, гамбург, франкфурт
zone-typed-Tbilisi = батумі, кутаїсі
zone-typed-Jerusalem = тель-авів, хайфа
zone-typed-Almaty = алма-ата, астана, казахстан
zone-typed-Yekaterinburg = челябінськ, перм
zone-typed-Kolkata = делі, мумбаї, гоа
zone-typed-New_York = бостон, маямі, вашингтон
zone-typed-Los_Angeles = сан-франциско, сіетл
