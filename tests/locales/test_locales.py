import ast
from collections import Counter
from importlib.resources import files
from pathlib import Path

import pytest
from fluent.syntax import ast as fluent
from fluent.syntax import parse, visitor

from locales import LANGUAGES, words

ROOT = Path(__file__).parents[2]


def entries(language):
    sources = (file.read_text(encoding="utf-8") for file in files("locales").joinpath(language).iterdir())
    return [entry for source in sources for entry in parse(source).body]


def variables(language):
    """Each message's variables, by key."""

    class Collector(visitor.Visitor):
        def visit_VariableReference(self, node):  # noqa: N802
            found[entry.id.name].add(node.id.name)

    found = {}
    for entry in entries(language):
        if isinstance(entry, fluent.Message):
            found[entry.id.name] = set()
            Collector().visit(entry)
    return found


def test_the_languages_have_the_same_keys_and_variables():
    assert variables("ru") == variables("en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_parses_and_is_defined_once(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, fluent.Junk)] == []
    counts = Counter(entry.id.name for entry in entries(language) if isinstance(entry, fluent.Message))
    assert [key for key, count in counts.items() if count > 1] == []


def test_every_key_that_the_code_names_exists_and_gets_its_variables():
    known, wrong = variables("en"), []
    for path in (path for package in ("bot", "engine", "render") for path in (ROOT / package).rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if not (isinstance(call, ast.Call) and call.args and isinstance(call.args[0], ast.Constant)):
                continue
            name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
            prefix = {"t": "", "own": "", "RuleError": "error-", "MalformedError": "error-"}.get(name)
            given = {keyword.arg for keyword in call.keywords}
            if prefix is not None and None not in given:
                key = prefix + call.args[0].value
                wrong += [] if key in known and known[key] <= given else [f"{path.name}: {key}"]
    assert wrong == []


def test_russian_counts_agree_with_their_nouns():
    counted = [words("ru")("cards-count", count=count) for count in (1, 2, 5, 11, 21)]
    assert counted == ["1 карта", "2 карты", "5 карт", "11 карт", "21 карта"]
