## Rules that a chat keeps under a name

saved-page = 📁 Our rules
saved-none = Save these rules under a name. Next time they are one tap away, and a link takes them to another chat.
saved-list = Tap a name to play by those rules.
saved-save = 💾 Save these rules
saved-ask-name = <b>What shall I call these rules?</b> Type a name of up to { $most } letters{ $reply ->
    [0] { "" }
   *[other] , in <b>reply</b> to this message
}. One that is in use is saved over.
saved-card = 🔗 Share…
saved-link = Whoever opens this link gets a copy: { $link }
saved-play = 🃏 Play
saved-score = 📝 Keep score
saved-to-group = Send to a group
saved-delete = 🗑 Delete
saved-ask-delete = Delete the rules “{ $name }”? Their link will stop working.
saved-deleted = Deleted.
saved-arrived = ✅ These rules are now saved in this chat.
error-saved-name = A name for the rules has 1 to { $most } letters.
error-saved-too-many = A chat can keep { $most } sets of rules. Delete one first: Rules, Our rules, Share.
error-saved-bad-link = This link has no rules: they may have been deleted.
