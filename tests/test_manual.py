"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest

from docs import make_catalogue
from game import coach, rules
from game.rules.table import SETTINGS

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("README*.md"), *sorted((ROOT / "docs").glob("*.md"))]


def read(name):
    return (ROOT / name).read_text("utf-8")


def test_the_python_examples_run():
    result = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False, encoding="utf-8")
    assert result.attempted > 10
    assert not result.failed


def test_every_offered_name_and_setting_is_described():
    names = (*rules.__all__, *coach.__all__)
    assert not [name for name in names if not re.search(rf"`{name}\b", read("docs/python.md"))]
    assert not [key for key in SETTINGS if f"| `{key}` |" not in read("docs/rules.md")]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text("utf-8")):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_every_module_that_the_manual_runs_has_its_imports():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    named = set(re.findall(r"python -m ((?:tests|docs)\.[\w.]+)", manual))
    assert {f"tests.bench.{name}" for name in ("coach", "frames", "tour")} <= named
    # Only the picture needs a package that the tests do not.
    for name in named - {"docs.make_demo"}:
        module = import_module(name)
        if hasattr(module, "__path__"):
            import_module(f"{name}.__main__")


def test_the_two_readmes_have_the_same_commands_links_and_lists():
    def outline(name):
        text = read(name)
        commands = re.findall(r"^python3 .*|`[^`\n]*(?:pytest|main\.py)[^`\n]*`", text, re.M)
        return (
            commands,
            re.findall(r"\]\((docs/[^)]+)\)", text),
            re.findall(r"^[#|-]+ ", text, re.M),
        )

    assert outline("README.ja.md") == outline("README.md")


def test_the_tours_catalogue_is_the_games_own():
    assert read("docs/tour-catalogue.md") == make_catalogue.page(), "python -m docs.make_catalogue"


def test_the_animated_picture_is_small():
    assert (ROOT / "docs/demo.gif").stat().st_size < 3_000_000
