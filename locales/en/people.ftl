## The club

club-games = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
club-namesake = { $name } (guest)
club-tonight = 🌙 Tonight
club-season = 🏆 Season
club-file = 📥 File a private sheet
club-file-with = 📥 File with a club
club-refresh = 🔄 Refresh
club-zone-is = The club's time zone: <b>{ $zone }</b>
zone-London = London
zone-Berlin = Berlin
zone-Kyiv = Kyiv
zone-Jerusalem = Jerusalem
zone-Minsk = Minsk
zone-Moscow = Moscow
zone-Tbilisi = Tbilisi
zone-Yerevan = Yerevan
zone-Almaty = Almaty
zone-Yekaterinburg = Yekaterinburg
zone-Novosibirsk = Novosibirsk
zone-New_York = New York

## The roster

roster-title = 👥 <b>The club's roster</b> · { $count }
roster-hint = 👤 has a Telegram account; the others are guests. Tap a name to add a nickname, to merge it with another, or to say that it is you.
roster-empty = Nobody yet. Whoever plays in this group, online or on a sheet, appears here.
roster-add-self = ✋ Add me
roster-add-guests = ➕ Guests
roster-is-member = 👤 Tied to a Telegram account.
roster-is-guest = A guest: nobody has said that this name is theirs.
roster-is-it-you = The club already has a guest of your name. Is it you?
roster-also = Also known as: { $names }
roster-add-nickname = ➕ Nickname
roster-rename = ✏️ Rename
roster-merge = 🔗 Merge with…
roster-remove = 🗑 Remove from the roster
roster-undo-nickname = ✕ Nickname: { $name }
roster-undo-rename = ↩️ Undo the rename: { $name }
roster-undo-merge = ↩️ Undo the merge: { $name }
roster-undo-tie = ↩️ Untie: { $name }
roster-choose = Who else on the roster is <b>{ $name }</b>? Their games will count together. A merge can be undone.
roster-nobody-to-merge = Nobody else can be <b>{ $name }</b>: the others have played at the same table, or have accounts of their own.
roster-confirm = { $name }, is the guest <b>{ $guest }</b> you? A name joins your account only by your own tap.
roster-one-person = Are <b>{ $name }</b> and <b>{ $other }</b> one person?
roster-will-join = These games will count together. It can be undone.
roster-merge-yes = 🔗 Yes, merge
roster-stats = 📊 Stats
roster-renamed-on-sheet = ✏️ { $old } is now <b>{ $name }</b> in all the club's games. If they are two people, an admin can part them: <code>/roster - { $name }</code>
roster-not-me = No
roster-ask-guests = The guests' names, with commas between them.
roster-ask-nickname = What else is <b>{ $name }</b> called? For several names, use commas.
roster-ask-rename = What should the club call <b>{ $name }</b>? The other names will still be understood.
roster-saved = ✓ Saved.
roster-added = ✓ Added: { $names }
roster-separated = ✓ { $name } is a separate guest again.
roster-dropped = ✓ Removed: { $name }

## Privacy

privacy =
    <b>What I keep</b>
    • Your Telegram id, first name, username, language and settings.
    • Your games: where and with whom, the cards, the moves and the score, and the stats and ratings that follow from them.
    • A group's title, language, house rules, roster and seasons, and the names and notes typed on its sheets.
    • Your profile photo, for a few hours and only in memory, to show at your seat and on the podium.
    • Problems that you report, for 30 days. A ban, even after you are erased.
    I do not keep your conversations.

    <b>Who sees it</b>
    • A group sees only games played there, and your rating after them. It sees more only if you show your own card.
    • A game's record goes only to its players and its chat.
    • Whoever runs this bot can read its database.

    It is all kept until you erase it with /forget{ $bot }.
    It then stays in the daily backups for about { $days ->
        [one] a day
       *[other] { $days } days
    }, and is erased again if one is restored.
forget-ask = 🗑 Erase my data…
forget-in-private = This concerns only you, so confirm it in our private chat.
forget-question =
    <b>Erase everything about you?</b>

    Your name, account, settings, stats and ratings will go, and so will the games in this private chat, except sheets on which a friend has claimed a name and those filed with a club. The computer will take your seat in games under way. Your friends keep their games, with “{ $placeholder }” in place of your name.

    Messages already sent stay in Telegram. This cannot be undone.
forget-yes = 🗑 Yes, erase it all
forget-no = No, keep it
forget-done = Done: I have forgotten you. If you write to me or tap a button again, we start from a clean sheet.

no-files-here = I may not send files in this chat. An admin can allow it, and those who played can get the record from /history in private.

## Refusals

error-club-in-groups = A club lives in a group: send this command there. To file a sheet from this chat, use /file.
error-club-admins-only = Only the group's admins can do that.
error-club-admins-or-own = Only the group's admins can change other people's names.
error-club-not-asked = Only { $name } can answer that.
error-club-no-such-name = There is no “{ $text }” on the roster. To add a guest: { $command } + Name
error-club-name-taken = “{ $text }” is already on the roster.
error-club-nickname-taken = “{ $text }” is taken: { $name } already goes by it.
error-club-double = This { $name } sat beside the person who has that name here. Rename the column on that sheet first.
error-club-nameless = “{ $text }” will not do for a name: N.N. stands for those who asked to be forgotten.
error-club-name-tied = { $name } is already tied to an account.
error-club-bad-name = “{ $text }” will not do for a name: a typed line would take it for a number, a card, a sign or a word such as “pass”.
error-club-two-accounts = { $one } and { $other } are two Telegram accounts, so they cannot be merged.
error-club-have-met = { $one } and { $other } have played at one table, so they are two people.
error-club-has-games = { $name } has played here, and so stays on the roster.
error-club-many-names = One person can have up to { $most } names.
error-club-names-a-line = Type from 1 to { $most } names, with commas between them.
error-club-roster-full = The roster holds up to { $most } added, merged and tied names.
error-club-which-zone = I do not know the time zone “{ $text }”. Type it like Europe/Berlin or UTC+3.
error-club-which-day = Type the day like 25.12 or 2026-12-25.
error-club-no-such-date = { $text } is not a date from { $first } to { $last }. The day comes before the month: 25.12.2026.
error-club-long-evening = I add up at most { $most } games an evening, and that one has more.
error-club-bad-link = This link does not lead to a club. Send /file in the group for a new one.
error-club-not-a-member = Only the group's members can file a sheet with it.
error-club-filed-already = This sheet is already filed with a club. Take it back there first.
error-club-not-your-sheet = Only an admin, or whoever filed the sheet, can take it out.

# Nobody is called one of the first. The second are taken for names with no question, even without a capital.
people-typed-talk = ok, okay, yes, yeah, no, nope, great, good, nice, cool, fine, perfect, awesome, excellent, thanks, thank, hi, hello, hey, ready, done, start, stop, wait, sure, please, sorry, congrats, congratulations, welcome, everyone, me, go, new, today, tomorrow, later, help, cancel
people-typed-first-names = uncle, aunt, adam, alex, alexander, alice, amy, andrew, ann, anna, ben, bob, boris, carol, charlie, chris, dan, daniel, dasha, dave, david, dima, dina, egor, emily, emma, eve, george, gleb, grace, harry, helen, igor, ira, ivan, jack, james, jane, john, julia, kate, katya, kira, kolya, lena, leo, lev, lisa, lucy, maria, mary, masha, max, michael, mike, misha, natasha, nick, nina, oleg, olga, olya, paul, pavel, peter, petya, sam, sarah, sasha, sergey, sveta, tanya, tom, vera, victor, yulia, zoya
# Said of a figure that several people have: “Anna and Boris 1 each”.
people-typed-each = each
