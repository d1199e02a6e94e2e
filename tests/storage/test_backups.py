from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from coema_desktop.play import characters
from coema_desktop.storage import backups
from coema_desktop.storage.backups import DAY, HOUR, Backup
from coema_desktop.storage.faults import LibraryError
from tests.storage.libraries import contents, furnish, wreck
from tests.table import guard

NOW = datetime(2031, 3, 14, 21, 30, tzinfo=UTC)


def test_a_backup_holds_the_whole_library(desk):
    furnish(desk)
    backup = backups.take(desk.library.path, "manual")
    assert backups.backups_of(desk.library.path) == [backup]
    assert contents(backup.path) == contents(desk.library.path)


def test_one_is_due_only_when_there_is_something_new(desk):
    path = desk.library.path
    assert backups.take_if_due(path) is None
    characters.create(desk, guard())
    changed = datetime.fromtimestamp(path.stat().st_mtime, UTC)
    assert backups.take_if_due(path, changed - HOUR)
    assert backups.take_if_due(path, changed + HOUR)
    assert backups.take_if_due(path, changed + 2 * HOUR) is None


def test_a_damaged_library_is_never_taken_for_a_backup(desk):
    furnish(desk)
    good = backups.take(desk.library.path, "automatic")
    wreck(desk.library.path)
    with pytest.raises(LibraryError, match="damaged"):
        backups.take(desk.library.path, "automatic")
    assert list(good.path.parent.iterdir()) == [good.path]


def test_the_last_good_backup_passes_over_a_rotten_one(desk):
    furnish(desk)
    good, rotten = (backups.take(desk.library.path, "automatic", NOW + n * HOUR) for n in range(2))
    wreck(rotten.path)
    assert backups.last_good(desk.library.path) == good


def test_three_years_of_backups_thin_to_a_few_dozen_that_still_cover_every_age():
    kept = []
    for hours in range(3 * 365 * 24, -1, -7):
        now = NOW - hours * HOUR
        kept.insert(0, Backup(now, "automatic", Path()))
        gone = backups.surplus(kept, now)
        kept = [each for each in kept if each not in gone]
    ages = [NOW - each.taken for each in kept]
    assert len(ages) < 60
    for days in (1, 3, 10, 30, 100, 300, 600):
        assert any(days * DAY <= age < 2 * days * DAY for age in ages), days


def test_thinning_spares_the_latest_the_deliberate_and_other_peoples_files(desk):
    path, start = desk.library.path, NOW - 30 * DAY
    reasons = ["automatic", "migration", "manual", *["automatic"] * 7]
    taken = [backups.take(path, why, start + timedelta(seconds=n)) for n, why in enumerate(reasons)]
    (mine := backups.folder_of(path) / "before the dragon.sqlite").touch()
    backups.thin(path, NOW)
    assert sorted(backups.backups_of(path)) == [*taken[1:3], *taken[5:]]
    assert mine.exists()


def test_a_damaged_library_is_set_aside_with_its_journal(desk):
    furnish(desk)
    path, before = desk.library.path, contents(desk.library.path)
    backup = backups.take(path, "automatic")
    desk.close()
    wreck(path)
    wrecked = path.read_bytes()
    Path(f"{path}-journal").write_text("half an operation")
    aside = backups.start_from(path, backup)
    assert aside.read_bytes() == wrecked
    assert Path(f"{aside}-journal").read_text() == "half an operation"
    assert contents(path) == before
