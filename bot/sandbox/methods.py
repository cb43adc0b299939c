"""Every Bot API method that the sandbox knows."""

from collections.abc import Callable
from functools import partial
from inspect import isawaitable
from typing import get_args

from bot.sandbox.chats import Group
from bot.sandbox.errors import ApiError, BadRequestError
from bot.sandbox.keyboards import start_payload
from bot.sandbox.messages import Answer
from bot.sandbox.messaging import Messaging, Part
from bot.sandbox.profile import Profile
from bot.sandbox.text import utf16_length
from bot.sandbox.wire import BOT, BOT_ID, Json, Parameters
from bot.sandbox.world import World

_MAX_TOAST = 200


class Methods:
    def __init__(self, world: World, messaging: Messaging, profile: Profile) -> None:
        self._world = world
        self._messaging = messaging
        methods: dict[str, Callable[[Parameters], object]] = {
            "getMe": self._get_me,
            "getUpdates": self._get_updates,
            "setWebhook": self._set_webhook,
            "deleteWebhook": self._delete_webhook,
            "getWebhookInfo": lambda _: world.updates.webhook_info(),
            "getMyDescription": profile.get_description,
            "getChatMenuButton": lambda _: profile.menu_button,
            "setChatMenuButton": profile.set_menu_button,
            "setMyCommands": profile.set_commands,
            "setMyDescription": partial(profile.set_description, name="description"),
            "setMyShortDescription": partial(profile.set_description, name="short_description"),
            "sendMessage": messaging.send,
            "sendPhoto": partial(messaging.send, file_kind="photo"),
            "sendDocument": partial(messaging.send, file_kind="document"),
            "getFile": self._get_file,
            "getUserProfilePhotos": self._get_profile_photos,
            "deleteMessage": messaging.delete,
            "deleteEphemeralMessage": partial(messaging.delete, ephemeral=True),
            "answerCallbackQuery": self._answer_tap,
            "getChatMember": self._get_chat_member,
            "getChatAdministrators": self._get_admins,
        }
        for part in get_args(Part):
            methods[f"editMessage{part}"] = partial(messaging.edit, part=part)
            methods[f"editEphemeralMessage{part}"] = partial(messaging.edit, part=part, ephemeral=True)
        self._methods = {name.lower(): method for name, method in methods.items()}

    async def call(self, name: str, parameters: Parameters) -> object:
        method = self._methods.get(name.lower())
        if method is None:
            raise ApiError(404, "Not Found")
        result = method(parameters)
        return await result if isawaitable(result) else result

    def _get_me(self, _: Parameters) -> Json:
        world = self._world
        return BOT | {
            "can_join_groups": world.may_join_groups,
            "can_read_all_group_messages": not world.has_privacy_mode,
            "has_topics_enabled": world.has_private_topics,
            "has_main_web_app": bool(world.main_app),
        }

    async def _get_updates(self, call: Parameters) -> list[Json]:
        updates = self._world.updates
        updates.allow(call.get("allowed_updates"))
        return await updates.poll(call.get("offset", 0), call.get("limit", 100), call.get("timeout", 0))

    async def _set_webhook(self, call: Parameters) -> bool:
        if not call.get("url"):
            return await self._delete_webhook(call)
        updates = self._world.updates
        await updates.set_webhook(call["url"], call.get("secret_token", ""))
        updates.allow(call.get("allowed_updates"))
        if call.get("drop_pending_updates"):
            updates.drop()
        return True

    async def _delete_webhook(self, call: Parameters) -> bool:
        await self._world.updates.delete_webhook()
        if call.get("drop_pending_updates"):
            self._world.updates.drop()
        return True

    def _answer_tap(self, call: Parameters) -> bool:
        tap = self._world.fresh_tap(call.get("callback_query_id"))
        if tap is None or tap.answer is not None:
            raise BadRequestError("query is too old and response timeout expired or query ID is invalid")
        answer = Answer(call.get("text", ""), call.get("show_alert", False), call.get("url"))
        if utf16_length(answer.text) > _MAX_TOAST:
            raise BadRequestError("MESSAGE_TOO_LONG")
        if answer.url and not start_payload(answer.url):
            raise BadRequestError("URL_INVALID")
        tap.resolve(answer)
        return True

    def _get_file(self, call: Parameters) -> Json:
        file = self._world.files.to_download(call["file_id"])
        size = len(file.upload.data)
        return {"file_id": file.id, "file_unique_id": file.id, "file_size": size, "file_path": file.id}

    def _get_profile_photos(self, call: Parameters) -> Json:
        """A photo that its owner hides from the bot is answered for like no photo at all."""
        if (user := self._world.users.get(call["user_id"])) is None:
            raise BadRequestError("user not found")
        photos = [user.photo.to_json()["photo"]] if user.photo else []
        return {"total_count": len(photos), "photos": photos}

    def _get_chat_member(self, call: Parameters) -> Json:
        chat = self._messaging.chat(call)
        if call["user_id"] == BOT_ID:
            return chat.bot_membership() if isinstance(chat, Group) else {"status": "member", "user": BOT}
        if isinstance(chat, Group) and chat.hides_members and chat.bot_status != "administrator":
            raise BadRequestError("CHAT_ADMIN_REQUIRED")
        user = self._world.users.get(call["user_id"])
        if user is None:
            raise BadRequestError("user not found")
        return chat.membership(user)

    def _get_admins(self, call: Parameters) -> list[Json]:
        chat = self._messaging.chat(call)
        if not isinstance(chat, Group):
            raise BadRequestError("there are no administrators in the private chat")
        return [chat.membership(admin) for admin in chat.admins if chat.has(admin)]
