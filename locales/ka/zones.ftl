## Choosing a time zone

zone-key = 🕓 სარტყელი: { $zone }
zone-yours-is = თქვენი სასაათო სარტყელი: <b>{ $zone }</b>

## What people may type for a zone, besides its own city and country

zone-typed-Moscow = პეტერბურგი, სანქტ-პეტერბურგი, სოჭი
zone-typed-Kyiv = უკრაინა, ხარკოვი, ოდესა, ლვოვი
zone-typed-Berlin = გერმანია, მიუნხენი, ჰამბურგი
zone-typed-Tbilisi = ბათუმი, ქუთაისი, რუსთავი
zone-typed-Jerusalem = თელ-ავივი, ხაიფა
zone-typed-Almaty = ალმათი, ასტანა, ყაზახეთი
zone-typed-Yekaterinburg = ჩელიაბინსკი, პერმი
zone-typed-Kolkata = დელი, მუმბაი
zone-typed-New_York = ბოსტონი, მაიამი, ვაშინგტონი
zone-typed-Los_Angeles = სან-ფრანცისკო, სიეტლი
