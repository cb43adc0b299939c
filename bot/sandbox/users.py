"""A person with a Telegram client. Every action returns at once; the bot hears of it as an update."""

from html import escape

from bot.sandbox.chats import Chat, Group, PrivateChat
from bot.sandbox.files import File
from bot.sandbox.keyboards import Button, start_payload
from bot.sandbox.messages import Message, Tap
from bot.sandbox.mini_apps import launch_url
from bot.sandbox.text import tidy, utf16_length
from bot.sandbox.wire import BOT_USERNAME, Json, Upload
from bot.sandbox.world import World

_FIRST_ID = 1001
_MAX_TEXT = 4096
_OLD_SECONDS = 48 * 3600  # a guess: Telegram does not say when a tapped message is too old to be sent along


class User:
    def __init__(self, world: World, name: str, language: str | None, username: str | None) -> None:
        self.id = _FIRST_ID + len(world.users)
        self.name = name
        self.language = language
        self.username = username
        self.photo: File | None = None
        self.private = PrivateChat(world, self)
        self._world = world
        world.users[self.id] = self

    def __repr__(self) -> str:
        return f"<User {self.name}>"

    def to_json(self) -> Json:
        optional = {"username": self.username, "language_code": self.language}
        fields = {"id": self.id, "is_bot": False, "first_name": self.name}
        return fields | {name: value for name, value in optional.items() if value}

    def set_photo(self, photo: bytes | None) -> None:
        self.photo = self._world.files.add("photo", Upload("photo.jpg", photo)) if photo else None

    def sees(self, chat: Chat | None = None) -> list[Message]:
        """A chat's messages, oldest first, with this user's ephemeral ones and nobody else's."""
        return [m for m in (chat or self.private).messages.values() if m.receiver in (None, self)]

    def say(
        self,
        text: str,
        chat: Chat | None = None,
        reply_to: Message | None = None,
        topic: int | None = None,
        anonymous: bool = False,
        document: Upload | None = None,
        photo: bytes | None = None,
    ) -> Message:
        """Write in a chat: by default that of `reply_to`, or else the private one."""
        chat = chat or (reply_to.chat if reply_to else self.private)
        topic = topic or (reply_to.topic if reply_to and chat.has_topics else None)
        if not chat.has(self):
            raise ValueError(f"{self.name} is not in {chat}")
        if topic and not (chat.has_topics and topic in chat.topics):
            raise ValueError(f"{chat} has no topic {topic}: make one with add_topic")
        if anonymous and not (isinstance(chat, Group) and self in chat.admins):
            raise ValueError(f"only an admin can be anonymous, and {self.name} is not one in {chat}")
        if reply_to and reply_to.receiver not in (None, self):
            raise ValueError(f"{self.name} cannot see {reply_to}")
        message = Message(chat=chat, sender=self, reply_to=reply_to, topic=topic, anonymous=anonymous)
        message.receiver = reply_to.receiver if reply_to else None
        if document:
            message.file = self._world.files.add("document", document)
        elif photo:
            message.file = self._world.files.add("photo", Upload("photo.jpg", photo))
        _write(message, text)
        if chat is self.private:
            if self.private.state in ("blocked", "deactivated"):
                raise ValueError(f"{chat} is {self.private.state}")
            self.private.state = "open"
        heard = chat.bot_hears(message)
        chat.post(message)
        if heard:
            chat.tell_bot("message", message.to_json())
        return message

    def edit(self, message: Message, text: str) -> None:
        if message.sender is not self:
            raise ValueError(f"{self.name} did not write {message}")
        _write(message, text)
        message.chat.mark_edited(message)
        message.chat.tell_bot_of_edit(message)

    def react(self, message: Message) -> None:
        """Put an emoji on a message. To the bot that is an edit which changes nothing."""
        if not message.from_bot:
            edit_date = {"edit_date": int(self._world.now())}
            message.chat.tell_bot_of_edit(message, edit_date)

    def tap(self, message: Message, button: Button | str) -> Tap:
        """Press a button, or send a string as its data: a client can send anything, from any message."""
        data = button if isinstance(button, str) else button.data
        if data is None:
            raise ValueError(f"{button} is a link: follow it with open_link or open_app")
        if message.receiver not in (None, self):
            raise ValueError(f"{self.name} cannot see {message}")
        tap = self._world.new_tap(self, message, data)
        inaccessible = {"chat": message.chat_json(), "message_id": message.id, "date": 0}
        is_old = self._world.now() - message.date > _OLD_SECONDS
        query = {
            "id": tap.id,
            "from": self.to_json(),
            "chat_instance": str(message.origin["id"]),
            "message": inaccessible if message.deleted or is_old else message.to_json(),
            "data": data,
        }
        self._world.updates.emit("callback_query", query, lane=f"taps {self.id}")
        return tap

    def open_link(self, url: str) -> Message:
        """Follow a `t.me/BOT?start=...` link and press Start."""
        payload = start_payload(url)
        if payload is None:
            raise ValueError(f"{url!r} is not a start link of this bot")
        self.unblock()
        return self.say(f"/start {payload}")

    def open_app(self, button: Button, theme: str = "light") -> str:
        """Press a `web_app` button, or follow a `startapp` link. Returns the address to load."""
        start_param = start_payload(button.url or "", "startapp")
        address = self._world.main_app if start_param else button.web_app
        if address is None:
            raise ValueError(f"{button} opens no Mini App")
        return launch_url(address, self.to_json(), self._world.now(), theme, start_param)

    def add_bot_by_link(self, url: str, group: Group) -> Message:
        """Follow a `t.me/BOT?startgroup=...` link and choose a group, which may have the bot already."""
        payload = start_payload(url, "startgroup")
        if payload is None:
            raise ValueError(f"{url!r} is not a link that adds this bot to a group")
        if not group.has_bot:
            group.add_bot(self)
        return self.say(f"/start@{BOT_USERNAME} {payload}", group)

    def block(self) -> None:
        self.private.state = "blocked"
        self.private.tell_bot_status(self, "member", "kicked")

    def unblock(self) -> None:
        if self.private.state == "blocked":
            self.private.state = "open"
            self.private.tell_bot_status(self, "kicked", "member")

    def deactivate(self) -> None:
        """Delete the account. The bot learns of it only when it next writes."""
        self.private.state = "deactivated"

    def join(self, group: Group) -> None:
        if not group.has(self):
            group.members.append(self)
            group.service(self, new_chat_members=[self.to_json()])

    def leave(self, group: Group) -> None:
        group.members.remove(self)
        if not group.hides_members:
            group.service(self, left_chat_member=self.to_json())


def _write(message: Message, text: str) -> None:
    plain, entities = tidy(text, [])
    if utf16_length(plain) > _MAX_TEXT or not (plain or message.file):
        raise ValueError(f"a message has 1 to {_MAX_TEXT} characters")
    message.text, message.entities, message.html = plain, entities, escape(plain, quote=False)
