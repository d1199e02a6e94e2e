"""A character's copies in several libraries, and the files that go between them."""

import itertools
import json
from dataclasses import replace

from coema_desktop.formats.reading import read_file
from coema_desktop.play import characters
from coema_desktop.play.desk import Desk
from coema_desktop.play.exchange import transfer
from coema_desktop.play.exchange.importing import Choice, import_parcel, read_parcel
from tests.table import CASES

_numbers = itertools.count()


def sheet_for(system):
    name = (
        min(CASES.glob(f"replay/{system}-*[!d].json"))
        if system != "coema"
        else CASES / "characters/diper.json"
    )
    item = read_file(name).items[0]
    return item if system == "coema" else next(iter(item.start.combatants.values())).sheet


class Copy:
    def __init__(self, folder, name, start):
        """`start` is a sheet, or a file."""
        self.folder, self.path = folder, folder / f"{name}.sqlite"
        self.desk = Desk(self.path)
        if hasattr(start, "uid"):
            self.id = characters.create(self.desk, start)
        else:
            self.id = transfer.import_files(self.desk, [start], merge=True).added[0].id

    @property
    def sheet(self):
        return characters.load(self.desk, self.id)

    def set(self, **values):
        characters.edit(self.desk, self.id, lambda sheet: replace(sheet, **values))

    def send(self, for_player=True):
        path = self.folder / f"file-{next(_numbers)}.json"
        path.write_text(json.dumps(transfer.export(self.desk, self.id, for_player)), encoding="utf-8")
        return path

    def merge(self, *paths, prefer=None):
        otherwise = Choice("merge", prefer=prefer)
        return import_parcel(self.desk, read_parcel(paths), otherwise=otherwise).merges[-1]


def edited(path, **values):
    """A copy of the file, changed by hand. None removes a key."""
    document = json.loads(path.read_text(encoding="utf-8")) | values
    other = path.with_name(f"file-{next(_numbers)}.json")
    other.write_text(json.dumps({k: v for k, v in document.items() if v is not None}), encoding="utf-8")
    return other
