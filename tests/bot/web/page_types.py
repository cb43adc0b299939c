"""Writes the page's types from the frames' JSON Schema: `make types`.

Each folder of the page that bears a feature's or a game's name gets a frames.d.ts, with that one's models.
"""

import json
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from bot.web.assets import PAGE
from bot.web.frames import FromPage

_FEATURES = PAGE.parents[1] / "features"
_SCALARS = {"string": "string", "integer": "number", "number": "number", "boolean": "boolean", "null": "null"}


def type_files() -> dict[Path, str]:
    folders = {PAGE / "shell": "bot.web"}
    for folder in sorted(PAGE.iterdir()):
        if (_FEATURES / folder.name / "app").is_dir():
            folders[folder] = f"bot.features.{folder.name}.app"
    for game in sorted((PAGE / "games").iterdir()):
        folders[game] = f"bot.games.{game.name}.app"
    return {folder / "frames.d.ts": _declarations(package) for folder, package in folders.items()}


def _models(package: str) -> list[type[BaseModel]]:
    """Those that it defines, less the empty ones that are only bases."""
    inside = walk_packages(import_module(package).__path__, f"{package}.")
    modules = [import_module(name) for name in (package, *(each.name for each in inside))]
    return [
        each
        for module in modules
        for each in vars(module).values()
        if isinstance(each, type) and issubclass(each, BaseModel)
        if each.__module__ == module.__name__ and each.model_fields
    ]


def _declarations(package: str) -> str:
    models = _models(package)
    sent_by_page = sorted(model.__name__ for model in models if issubclass(model, FromPage))
    _, schema = models_json_schema([(model, "serialization") for model in models])
    blocks = [f"// Written by `make types` from the models in {package}. Do not edit."]
    for name, model in schema["$defs"].items():
        blocks.append(f"export type {name} = {_type(model, has_defaults=name in sent_by_page)};")
    if sent_by_page:
        blocks.append("export type FromPage =\n" + "\n".join(f"  | {name}" for name in sent_by_page) + ";")
    return "\n\n".join(blocks) + "\n"


def _type(schema: dict, has_defaults: bool = False) -> str:
    """The server writes every field. The page may leave out one that has a default."""
    match schema:
        case {"$ref": reference}:
            return reference.rpartition("/")[2]
        case {"const": value}:
            return json.dumps(value)
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"anyOf": choices}:
            return " | ".join(map(_type, choices))
        case {"type": "array", "prefixItems": items}:
            return f"[{', '.join(map(_type, items))}]"
        case {"type": "array", "items": item}:
            return f"({inner})[]" if " | " in (inner := _type(item)) else f"{inner}[]"
        case {"type": "object", "properties": fields} if fields:
            optional = fields.keys() - schema.get("required", ()) if has_defaults else ()
            lines = (f"  {name}{'?' * (name in optional)}: {_type(each)};" for name, each in fields.items())
            return "{\n" + "\n".join(lines) + "\n}"
        case {"type": "object", "additionalProperties": dict(value)}:
            return f"Record<string, {_type(value)}>"
        case {"type": "object"}:
            return "Record<string, unknown>"
        case {"type": scalar}:
            return _SCALARS[scalar]
    if schema.keys() - {"title", "description", "default"}:
        raise ValueError(f"No TypeScript type is known for {schema}")
    return "unknown"


if __name__ == "__main__":
    for path, text in type_files().items():
        path.write_text(text, encoding="utf-8")
