"""Nothing that players' files may hold goes without a migration, and nothing new comes without a format."""

import dataclasses
import re
from pathlib import Path

import pytest

from game.formats.drafts import DRAFT
from game.formats.levels import LEVEL
from game.formats.migration import Migration
from game.formats.records import RECORD
from game.formats.renames import Renames
from game.formats.reports import REPORT
from game.formats.saves import SAVE
from game.formats.settings import SETTINGS
from tests.formats.inventory import CONTENT, inventory

FORMATS = {"save": SAVE, "level": LEVEL, "draft": DRAFT, "settings": SETTINGS, "record": RECORD, "report": REPORT}
TODAY = inventory()


def released():
    """Returns the lines of each format, by the number that brought them in."""
    found = {name: {} for name in FORMATS}
    for line in (Path(__file__).parent / "released.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            name, number = line.strip("[]").split()
            section = found[name][int(number)] = set()
        elif line and not line.startswith("#"):
            section.add(line)
    return found


def as_moved(line, format):
    for migration in format.migrations:
        for old, new in migration.moves.items():
            line = re.sub(rf"^{re.escape(old)}\b", new, line)
    return line


def as_renamed(line, format):
    line = as_moved(line, format)
    sort, _, rest = line.partition(" ")
    if sort not in CONTENT:
        return line
    key, space, rest = rest.partition(" ")
    for migration in format.migrations:
        key = migration.renames.key(sort, key)
    return f"{sort} {key}{space}{rest}"


def unmigrated(name, format, today):
    retired = {line for migration in format.migrations for line in migration.retires}
    ever = set().union(*released()[name].values())
    return {line for line in ever - retired if as_renamed(line, format) not in today}


@pytest.mark.parametrize("name", FORMATS)
def test_nothing_released_goes_without_a_migration(name):
    assert unmigrated(name, FORMATS[name], TODAY[name]) == set()


@pytest.mark.parametrize("name", FORMATS)
def test_nothing_new_is_stored_without_a_new_format(name):
    """An older game must know a newer file for what it is, or it would call it damaged and bury it."""
    sections = released()[name]
    ever = {as_moved(line, FORMATS[name]) for section in sections.values() for line in section}
    assert TODAY[name] - ever == set(), "add these to released.txt, under a new format"
    assert max(sections) == FORMATS[name].current


def test_a_renamed_key_is_renamed_in_every_format_that_holds_keys():
    for sort, key in (line.split()[:2] for line in released()["save"][1] if line.split()[0] in CONTENT):
        assert len({as_renamed(f"{sort} {key}", format) for format in (SAVE, LEVEL, DRAFT, RECORD)}) == 1


def test_a_loss_is_noticed_until_it_has_its_migration():
    gone = {"item rope", "components.Health.wounds: int"}
    today = TODAY["save"] - gone | {"item cord"}
    assert unmigrated("save", SAVE, today) == gone
    step = Migration(retires=("components.Health.wounds: int",), renames=Renames({"item": {"rope": "cord"}}))
    assert unmigrated("save", dataclasses.replace(SAVE, migrations=(*SAVE.migrations, step)), today) == set()
