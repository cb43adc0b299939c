"""Finding a person's names in free text, in whatever grammatical case they stand."""

import re
from collections.abc import Iterable

from bot.core.accounts import Person
from bot.features.people.model.member import Member
from bot.features.people.model.roster import Roster
from locales.spelling import folded

_CYRILLIC_ENDINGS = "[оеёє](?:ві|[йюм])|[аяыиіїеєуюоьй]"
_GEORGIAN_ENDINGS = "ი?(?:სთვის|ს?თან|მა|ზე|[სმთ])?|ო"
_ALIKE = {"е": "[её]", "ʼ": "['’ʼ‘`]"}


def any_of(names: Iterable[str]) -> re.Pattern[str]:
    """Whole words only. The longest is tried first, and each name is a group."""
    forms = "|".join(f"({_forms(name)})" for name in _longest_first(names)) or "(?!)"
    return re.compile(rf"(?<!\w)(?:{forms})(?!\w)", re.IGNORECASE)


def replaced(text: str, names: Iterable[str], placeholder: str, others: Iterable[str]) -> str:
    """Others' names stay, even one that begins with one of these, or is the same."""
    kept = set(map(folded, others))
    every = _longest_first([*names, *kept])

    def instead(match: re.Match[str]) -> str:
        is_kept = folded(match[0]) in kept or (match.lastindex and every[match.lastindex - 1] in kept)
        return match[0] if is_kept else placeholder

    return any_of(every).sub(instead, text)


def without_person(title: str, person: Person, roster: Roster) -> str:
    """For one of a club's titles, such as a season's, while the person is being forgotten."""
    own = [person.name, person.username or "", *_names_of(roster.account(person.id))]
    others = (name for each in roster.members if each.user != person.id for name in _names_of(each))
    theirs = any_of(own)
    return replaced(title, own, person.placeholder, (name for name in others if theirs.search(name)))


def _names_of(member: Member) -> list[str]:
    return [member.name, *(row.name for row in member.names)]


def _longest_first(names: Iterable[str]) -> list[str]:
    return sorted({folded(name) for name in names if name}, key=lambda name: (-len(name), name))


def _forms(name: str) -> str:
    return r"\s+".join(map(_declined, name.split()))


def _declined(word: str) -> str:
    stem, ending = word, ""
    if re.fullmatch(r".+[а-яіїєґ][аяьйо]", word):
        stem, ending = word[:-1], f"(?:{_CYRILLIC_ENDINGS})"
    elif re.fullmatch(r".{2,}[а-яіїєґ]", word):
        ending = f"(?:{_CYRILLIC_ENDINGS})?"
    elif re.fullmatch(r".{2,}[ა-ჰ]", word):
        stem, ending = word.removesuffix("ი"), f"(?:{_GEORGIAN_ENDINGS})?"
    return "".join(_ALIKE.get(letter) or re.escape(letter) for letter in stem) + ending
