"""Private chats and groups: their messages, and what may happen to the bot in them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from html import escape
from itertools import count
from typing import TYPE_CHECKING, Literal

from bot.sandbox.errors import BadRequestError, ForbiddenError
from bot.sandbox.messages import Message
from bot.sandbox.wire import BOT, BOT_USERNAME, Json
from bot.sandbox.world import World

if TYPE_CHECKING:
    from bot.sandbox.users import User

_SUPERGROUP_IDS = -1_000_000_000_000  # a supergroup's id is this less the number in its t.me/c link
_ADMIN_RIGHTS = {"can_be_edited": False, "is_anonymous": False} | dict.fromkeys(
    (
        "can_manage_chat",
        "can_delete_messages",
        "can_manage_video_chats",
        "can_restrict_members",
        "can_promote_members",
        "can_change_info",
        "can_invite_users",
        "can_post_stories",
        "can_edit_stories",
        "can_delete_stories",
        "can_send_welcome_messages",
    ),
    True,
)
_SENDABLE = "messages audios documents photos videos video_notes voice_notes polls other_messages"
_OTHER_RIGHTS = (
    "add_web_page_previews react_to_messages edit_tag change_info invite_users pin_messages manage_topics"
)
_MUTED = {"is_member": True, "until_date": 0} | dict.fromkeys(
    (
        *(f"can_send_{kind}" for kind in _SENDABLE.split()),
        *(f"can_{right}" for right in _OTHER_RIGHTS.split()),
    ),
    False,
)


@dataclass
class Topic:
    opening: Json  # the service message that created it
    state: Literal["open", "closed", "deleted"] = "open"


class Chat(ABC):
    def __init__(self, world: World, chat_id: int) -> None:
        self.id = chat_id
        self.messages: dict[int, Message] = {}  # by `Message.key`, oldest first; no service messages
        self.topics: dict[int, Topic] = {}
        self.takes_photos = True
        self.takes_documents = True
        self._world = world
        self._message_ids = count(world.first_message_id)
        world.chats[chat_id] = self

    @abstractmethod
    def to_json(self) -> Json: ...

    @abstractmethod
    def admit_bot(self, chat_id: int) -> None:
        """Refuse a call that names this chat by `chat_id`, if the bot may not act here."""

    @abstractmethod
    def bot_hears(self, message: Message) -> bool: ...

    @abstractmethod
    def has(self, user: User) -> bool: ...

    @property
    @abstractmethod
    def has_topics(self) -> bool: ...

    @abstractmethod
    def _owner(self) -> User: ...

    def membership(self, user: User) -> Json:
        return _membership(user.to_json(), "member" if self.has(user) else "left")

    def lets_bot_send(self, kind: str) -> bool:
        return {"photo": self.takes_photos, "document": self.takes_documents}.get(kind, True)

    def add_topic(self, name: str = "Cards") -> int:
        if not self.has_topics:
            raise ValueError(f"{self} is not a forum")
        created = {"name": name, "icon_color": 0x6FB9F0}
        topic = next(self._message_ids)
        opening = self._event(self._owner()) | _in_topic(topic)
        self.topics[topic] = Topic(opening | {"message_id": topic, "forum_topic_created": created})
        self._tell_bot_of_service(self.topics[topic].opening)
        return topic

    def post(self, message: Message) -> Message:
        if message.receiver:
            # The lowest free number, since Telegram reuses them.
            message.ephemeral_id = next(number for number in count(1) if -number not in self.messages)
        else:
            message.id = next(self._message_ids)
        message.origin, message.date = self.to_json(), self._world.now()
        self.messages[message.key] = message
        self._world.announce(message)
        return message

    def mark_edited(self, message: Message) -> None:
        message.edits += 1
        message.edit_date = self._world.now()
        self._world.announce(message)

    def delete(self, message: Message) -> None:
        """Telegram tells a bot nothing of a deleted message."""
        del self.messages[message.key]
        message.deleted = True
        self._world.announce(message)

    def find(self, key: int) -> Message | None:
        """The message that the bot can reach by this key."""
        message = self.messages.get(key)
        return message if message and message.origin["id"] == self.id else None

    def tell_bot(self, kind: str, payload: Json) -> None:
        self._world.updates.emit(kind, payload, lane=f"chat {self.id}")

    def tell_bot_of_edit(self, message: Message, fields: Json | None = None) -> None:
        if self.bot_hears(message):
            self.tell_bot("edited_message", message.to_json() | (fields or {}))

    def tell_bot_status(self, by: User, old: str, new: str) -> None:
        change = {"old_chat_member": _membership(BOT, old), "new_chat_member": _membership(BOT, new)}
        self.tell_bot("my_chat_member", self._event(by) | change)

    def _tell_bot_of_service(self, message: Json) -> None:
        self.tell_bot("message", message)

    def _event(self, by: User) -> Json:
        return {"chat": self.to_json(), "from": by.to_json(), "date": int(self._world.now())}


class PrivateChat(Chat):
    def __init__(self, world: World, user: User) -> None:
        super().__init__(world, user.id)
        self.user = user
        self.state: Literal["unopened", "open", "blocked", "deactivated"] = "unopened"

    def __repr__(self) -> str:
        return f"<Private chat of {self.user.name}>"

    def to_json(self) -> Json:
        return {"id": self.id, "type": "private", "first_name": self.user.name}

    def admit_bot(self, chat_id: int) -> None:
        if self.state != "open":
            reasons = {
                "unopened": "bot can't initiate conversation with a user",
                "blocked": "bot was blocked by the user",
                "deactivated": "user is deactivated",
            }
            raise ForbiddenError(reasons[self.state])

    def bot_hears(self, message: Message) -> bool:
        return True

    def has(self, user: User) -> bool:
        return user is self.user

    @property
    def has_topics(self) -> bool:
        return self._world.has_private_topics

    def _owner(self) -> User:
        return self.user


class Group(Chat):
    """A group in which the bot starts as a plain member, in privacy mode. The first admin is its owner."""

    def __init__(
        self,
        world: World,
        title: str,
        members: Iterable[User],
        admins: Iterable[User],
        forum: bool,
        supergroup: bool,
    ) -> None:
        self.supergroup = supergroup or forum
        number = 5001 + len({chat for chat in world.chats.values() if isinstance(chat, Group)})
        super().__init__(world, (_SUPERGROUP_IDS if self.supergroup else 0) - number)
        self.title = title
        self.forum = forum
        self.admins = list(admins)
        self.members = list(dict.fromkeys([*members, *self.admins]))
        self.muted: set[User] = set()  # it outlasts their leaving
        self.takes_ephemerals = True
        self.bot_status: Literal["member", "administrator", "restricted", "left", "kicked"] = "member"
        self.hides_members = False
        self._drops_orphaned_edits = False
        self._rival_bot_spoke_last = False

    def __repr__(self) -> str:
        return f"<Group {self.title}>"

    # What people do to a group.

    def kick_bot(self, by: User | None = None, ban: bool = True) -> None:
        by = by or self._owner()
        self.tell_bot_status(by, self.bot_status, "kicked" if ban else "left")
        self.service(by, left_chat_member=BOT)
        self.bot_status = "kicked" if ban else "left"

    def add_bot(self, by: User | None = None) -> None:
        """Announce the bot's arrival. A new group has the bot already, unannounced."""
        if not self._world.may_join_groups:
            raise ValueError("the bot's owner has switched groups off")
        by = by or self._owner()
        self.tell_bot_status(by, "kicked" if self.bot_status == "kicked" else "left", "member")
        self.bot_status = "member"
        self.service(by, new_chat_members=[BOT])

    def promote_bot(self) -> None:
        """An admin hears every message."""
        self.tell_bot_status(self._owner(), self.bot_status, "administrator")
        self.bot_status = "administrator"

    def mute_bot(self, muted: bool = True) -> None:
        self.tell_bot_status(self._owner(), self.bot_status, "restricted" if muted else "member")
        self.bot_status = "restricted" if muted else "member"

    def upgrade(self) -> None:
        """Become a supergroup. `id` changes; old messages stay on view, out of the bot's reach."""
        if self.supergroup:
            raise ValueError(f"{self} is a supergroup already")
        old_id, new_id = self.id, _SUPERGROUP_IDS + self.id
        self.service(self._owner(), migrate_to_chat_id=new_id)
        self.id, self.supergroup = new_id, True
        self._world.chats[new_id] = self
        if self.has_bot:
            self.tell_bot_status(self._owner(), "left", self.bot_status)
        self.service(self._owner(), migrate_from_chat_id=old_id)

    def deny_photos(self, denied: bool = True) -> None:
        self.takes_photos = not denied

    def deny_documents(self, denied: bool = True) -> None:
        self.takes_documents = not denied

    def hide_members(self) -> None:
        """All that a supergroup promises: nobody is seen to leave, and only admins look members up."""
        self.hides_members = True

    def drop_orphaned_edits(self) -> None:
        """What privacy mode may do: the edit of a reply is not delivered once its target is deleted."""
        self._drops_orphaned_edits = True

    def switch_topics(self, on: bool) -> None:
        """Telegram tells the bot nothing of it. The topics are there again once they are back on."""
        self.forum = on

    def channel_posts(self, text: str) -> Message:
        """A post of the channel that this group discusses. Replies to it are its comments."""
        return self.post(Message(chat=self, text=text, html=escape(text, quote=False), from_channel=True))

    def deny_ephemerals(self, denied: bool = True) -> None:
        self.takes_ephemerals = not denied

    def rival_bot_posts(self) -> None:
        """Until our bot posts again, a bare `/command` goes to the other one."""
        self._rival_bot_spoke_last = True

    def close_topic(self, topic: int) -> None:
        self.topics[topic].state = "closed"
        self.service(self._owner(), forum_topic_closed={}, **_in_topic(topic))

    def reopen_topic(self, topic: int) -> None:
        self.topics[topic].state = "open"
        self.service(self._owner(), forum_topic_reopened={}, **_in_topic(topic))

    def delete_topic(self, topic: int) -> None:
        self.topics[topic].state = "deleted"
        for message in [message for message in self.messages.values() if message.topic == topic]:
            self.delete(message)

    # What the bot meets in it.

    def to_json(self) -> Json:
        fields = {"id": self.id, "type": self._type(), "title": self.title}
        return fields | {"is_forum": True} if self.forum else fields

    def admit_bot(self, chat_id: int) -> None:
        if chat_id != self.id:
            raise BadRequestError("group chat was upgraded to a supergroup chat", migrate_to_chat_id=self.id)
        if self.bot_status == "kicked":
            raise ForbiddenError(f"bot was kicked from the {self._type()} chat")
        if self.bot_status == "left":
            raise ForbiddenError(f"bot is not a member of the {self._type()} chat")

    def bot_hears(self, message: Message) -> bool:
        if not self.has_bot:
            return False
        hears_all = self.bot_status == "administrator" or not self._world.has_privacy_mode
        if hears_all or (message.reply_to and message.reply_to.from_bot):
            return True
        first = message.entities[0] if message.entities else {}
        if (first.get("type"), first.get("offset")) != ("bot_command", 0):
            return False
        _, _, addressee = message.text[: first["length"]].partition("@")
        return addressee.lower() == BOT_USERNAME if addressee else not self._rival_bot_spoke_last

    def tell_bot_of_edit(self, message: Message, fields: Json | None = None) -> None:
        is_orphaned = message.reply_to and message.reply_to.deleted and not message.text.startswith("/")
        if not (is_orphaned and self._drops_orphaned_edits) or self.bot_status == "administrator":
            super().tell_bot_of_edit(message, fields)

    def has(self, user: User) -> bool:
        return user in self.members

    @property
    def has_bot(self) -> bool:
        return self.bot_status not in ("left", "kicked")

    @property
    def has_topics(self) -> bool:
        return self.forum

    def lets_bot_send(self, kind: str) -> bool:
        return self.bot_status != "restricted" and super().lets_bot_send(kind)

    def bot_membership(self) -> Json:
        return _membership(BOT, self.bot_status)

    def membership(self, user: User) -> Json:
        if self.has(user) and user in self.admins:
            return _membership(user.to_json(), "creator" if user is self.admins[0] else "administrator")
        if user in self.muted:
            return _membership(user.to_json(), "restricted") | {"is_member": self.has(user)}
        return super().membership(user)

    def post(self, message: Message) -> Message:
        if message.from_bot and not message.receiver:
            self._rival_bot_spoke_last = False
        return super().post(message)

    def service(self, by: User, **fields: object) -> None:
        self._tell_bot_of_service(self._event(by) | {"message_id": next(self._message_ids)} | fields)

    def _tell_bot_of_service(self, message: Json) -> None:
        if self.has_bot:
            self.tell_bot("message", message)

    def _owner(self) -> User:
        return (self.admins or self.members)[0]

    def _type(self) -> str:
        return "supergroup" if self.supergroup else "group"


def _in_topic(topic: int) -> Json:
    return {"message_thread_id": topic, "is_topic_message": True}


def _membership(user: Json, status: str) -> Json:
    details: dict[str, Json] = {
        "creator": {"is_anonymous": False},
        "administrator": _ADMIN_RIGHTS,
        "restricted": _MUTED,
        "kicked": {"until_date": 0},
    }
    return {"status": status, "user": user} | details.get(status, {})
