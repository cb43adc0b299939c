import re
from pathlib import Path

import pytest

from bot.core.settings import Settings
from docs.options import page
from tests.hosted import read_record

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_options_page_is_current():
    assert read("docs/players/options.md") == page(), "run `make options`"


def test_the_hosting_page_names_every_setting():
    assert [
        name for name in Settings.model_fields if f"`{name.upper()}`" not in read("docs/hosts/hosting.md")
    ] == []


def test_the_record_pages_example_scores_as_it_says():
    example = re.search(r"```json\n(.*?)```", read("docs/contributors/record.md"), re.DOTALL)[1]
    totals = list(read_record(example.encode()).replay().sheet.totals)
    assert f'"totals": {totals}' in read("docs/contributors/record.md")


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    targets = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)#"]+)', path.read_text(encoding="utf-8"))
    assert [target for target in targets if not (path.parent / target).exists()] == []


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_to_a_section_find_its_heading(path):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)\)", path.read_text(encoding="utf-8"))
    assert [(to, name) for to, name in links if name not in anchors(path.parent / (to or path.name))] == []


def test_the_index_lists_every_page():
    pages = (path.relative_to(ROOT / "docs").as_posix() for path in ROOT.glob("docs/*/*.md"))
    assert [name for name in pages if f"]({name})" not in read("docs/README.md")] == []


@pytest.mark.parametrize("path", sorted(ROOT.glob("docs/**/*.md")), ids=lambda path: path.name)
def test_the_files_that_a_page_names_exist(path):
    named = re.findall(
        r"`((?:bot|engine|locales|render|tests|benchmarks)/[\w./-]*)`", path.read_text("utf-8")
    )
    assert [name for name in named if not (ROOT / name).exists()] == []
