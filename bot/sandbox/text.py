"""Telegram's HTML, parsed into plain text and entities. Offsets and lengths are in UTF-16 units."""

import re
from typing import NamedTuple

from bot.sandbox.errors import BadRequestError
from bot.sandbox.wire import Json

_ENTITY_OF_TAG = {
    "a": "text_link",
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "span": "spoiler",
    "tg-spoiler": "spoiler",
    "tg-emoji": "custom_emoji",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
}
_NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_MAX_ENTITIES = 100  # Telegram drops the rest without a word

_TAG = re.compile(r"""<(/?)([^\s>]*)((?:"[^"]*"|'[^']*'|[^>])*)(>?)""")
_ATTRIBUTE = re.compile(r"""([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?""")
_CHARACTER = re.compile(r"&(?:(lt|gt|amp|quot)(?![a-zA-Z])|#(\d{1,7})|#x([\da-fA-F]{1,6}));?")
_COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>])")


class Text(NamedTuple):
    plain: str
    entities: list[Json]


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def parse_html(html: str) -> Text:
    plain, position = "", 0
    entities: list[Json] = []
    opened: list[tuple[str, Json]] = []
    for tag in _TAG.finditer(html):
        plain += _unescape(html[position : tag.start()])
        position = tag.end()
        closing, name, attributes, bracket = tag[1], tag[2].lower(), tag[3], tag[4]
        where = f"at byte offset {len(html[: tag.start()].encode())}"
        if not bracket:
            raise _unparsable(f"Unclosed {'end' if closing else 'start'} tag {where}")
        if not closing:
            entity = _entity(name, attributes, where) | {"offset": utf16_length(plain)}
            opened.append((name, entity))
            entities.append(entity)
            continue
        if not opened:
            raise _unparsable(f"Unexpected end tag {where}")
        expected, entity = opened.pop()
        if name not in (expected, ""):
            raise _unparsable(f'Unmatched end tag {where}, expected "</{expected}>", found "</{name}>"')
        entity["length"] = utf16_length(plain) - entity["offset"]
    if opened:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{opened[-1][0]}"')
    return tidy(plain + _unescape(html[position:]), entities)


def tidy(text: str, entities: list[Json]) -> Text:
    """What Telegram does to every text: trim it, drop the empty entities and mark the commands."""
    plain = text.strip(" \n")
    cut, size = len(text) - len(text.lstrip(" \n")), utf16_length(plain)
    kept = []
    for entity in entities[:_MAX_ENTITIES]:
        start = max(entity["offset"] - cut, 0)
        end = min(entity["offset"] + entity["length"] - cut, size)
        if end > start:
            kept.append(entity | {"offset": start, "length": end - start})
    literal = [entity for entity in kept if entity["type"] in ("code", "pre", "text_link")]
    for command in _COMMAND.finditer(plain):
        start = utf16_length(plain[: command.start()])
        if not any(0 <= start - entity["offset"] < entity["length"] for entity in literal):
            kept.append({"type": "bot_command", "offset": start, "length": len(command[0])})
    return Text(plain, sorted(kept, key=lambda entity: (entity["offset"], -entity["length"])))


def _entity(tag: str, source: str, where: str) -> Json:
    if tag not in _ENTITY_OF_TAG:
        raise _unparsable(f'Unsupported start tag "{tag}" {where}')
    attributes = {name: _unescape("".join(values)) for name, *values in _ATTRIBUTE.findall(source)}
    if tag == "span" and attributes.get("class") != "tg-spoiler":
        raise _unparsable(f'Tag "span" must have class "tg-spoiler" {where}')
    if tag == "blockquote" and "expandable" in attributes:
        return {"type": "expandable_blockquote"}
    entity = {"type": _ENTITY_OF_TAG[tag]}
    if tag == "a":
        entity["url"] = attributes.get("href", "")
    if tag == "tg-emoji":
        entity["custom_emoji_id"] = attributes.get("emoji-id", "")
    return entity


def _unescape(text: str) -> str:
    def character(match: re.Match[str]) -> str:
        if match[1]:
            return _NAMED_CHARACTERS[match[1]]
        code = int(match[2]) if match[2] else int(match[3], 16)
        return chr(code) if 0 < code < 0x10FFFF else match[0]

    return _CHARACTER.sub(character, text)


def _unparsable(reason: str) -> BadRequestError:
    return BadRequestError(f"can't parse entities: {reason}")
