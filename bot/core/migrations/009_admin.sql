CREATE TABLE bans (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: old buttons carry it
    digest TEXT NOT NULL UNIQUE, -- of the user's or the group's id
    chat INTEGER, -- that id, until the user is forgotten
    banned_at REAL NOT NULL
);

-- Groups in which an owner has used the bot.
CREATE TABLE invited_groups (chat INTEGER PRIMARY KEY);

-- Who has used the bot in one. It counts where Telegram will not say who is a member.
CREATE TABLE invited_members (
    chat INTEGER NOT NULL,
    user INTEGER NOT NULL,
    PRIMARY KEY (user, chat)
) WITHOUT ROWID;

-- Who has /admin in their command menu, so that a former owner's can be taken back.
CREATE TABLE owner_menus (chat INTEGER PRIMARY KEY);

CREATE TABLE broadcasts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    text TEXT NOT NULL,
    written_at REAL NOT NULL,
    state TEXT NOT NULL DEFAULT 'draft', -- draft, sending, sent or stopped
    audience TEXT NOT NULL DEFAULT 'people', -- or groups
    last_chat INTEGER, -- while it is being sent: chats are taken in the order of their ids
    delivered INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user INTEGER NOT NULL,
    game_id INTEGER,
    text TEXT NOT NULL,
    sent_at REAL NOT NULL
);
CREATE INDEX reports_by_user ON reports (user, sent_at);
