"""Write docs/players/options.md from the options' declarations and their English texts: `make options`."""

import json
from pathlib import Path

from bot.games import HOSTED
from engine.game import AnyGame, default_rules
from engine.options import Option
from locales import words

_INTRODUCTION = """# Options

These are all the [house rules](house-rules.md) that a table can choose. The easy way to set one is to tap
**Rules** in the lobby. You can also type it after the game's command: `/raspisnoy quick deck=54 stake=0.5`.

![The options in the chat](../pictures/house-rules.jpg)

The usual value is in bold. Values are written here as a [record](../contributors/record.md) has them.
When you type one, leave out the quotes and brackets, and write `none` for `null` or `[]`.
A preset, such as `quick`, sets several options at once.

<!-- Written by `make options`. Change the declarations in engine/ or the texts in locales/ instead. -->
"""


def _values(option: Option) -> str:
    default = f"**`{json.dumps(option.default)}`**"
    if option.notation:
        return f"{default}, `{words('en')(f'option-{option.name}-example').replace(' ', '')}`"
    if option.number:
        named = [
            f"`{json.dumps(each)}`"
            for each in option.values
            if isinstance(each, str) and not each.isdecimal()
        ]
        return ", ".join([default, f"{option.number.least:,} to {option.number.most:,}", *named])
    if option.kind == "pairs":
        return f"{default}, `[[seat, seat, stake], ...]`"
    others = ", ".join(f"`{json.dumps(value)}`" for value in option.values if value != option.default)
    return f"{default}; any of {others}" if option.kind == "subset" else f"{default}, {others}"


def _typed(value: object) -> str:
    return json.dumps(value).strip('"')


def _section(game: AnyGame) -> str:
    t, defaults = words("en"), default_rules(game)
    lines = [f"## {t(f'game-{game.name}')}", "", "| Option | Values | Meaning |", "| --- | --- | --- |"]
    for name, option in defaults.options().items():
        lines.append(f"| `{name}` | {_values(option)} | {t(f'option-{name}')}. {t(f'option-{name}-about')} |")
    lines += ["", "| Preset | Sets |", "| --- | --- |"]
    for name, rules in game.presets.items():
        changes = [f"`{k}={_typed(v)}`" for k, v in rules.as_dict().items() if v != defaults.as_dict()[k]]
        lines.append(f"| `{name}` | {', '.join(changes) or 'the defaults'} |")
    return "\n".join(lines) + "\n"


def page() -> str:
    return "\n".join([_INTRODUCTION, *map(_section, HOSTED.engines.values())])


if __name__ == "__main__":
    (Path(__file__).parent / "players/options.md").write_text(page(), encoding="utf-8")
