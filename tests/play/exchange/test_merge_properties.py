"""Weeks of exchanges, against a model that knows only which changes each copy has heard of."""

import contextlib
import json
import random
from dataclasses import replace

import pytest

from coema_desktop.formats.codec import encode
from coema_desktop.formats.documents import read_character
from coema_desktop.play import characters, encounters
from coema_desktop.play.encounter import Arrival, Encounter
from coema_desktop.rules.coema.character import Deed
from coema_desktop.rules.registry import SYSTEMS
from tests.play.exchange.copies import Copy, edited, sheet_for

# By rule set: a list of named things, and a number for each of three people to change.
FIELDS = {
    "coema": ("items", ("gold", "reserve", "shield_damage")),
    "d20": ("carried", ("lost", "armour", "hp")),
    "kairon": ("items", ("lost", "defence", "hp")),
    "rolemaster": ("attacks", ("lost", "db", "quickness")),
}


class Table:
    """The first copy is the master's. A change is `(kind, what, value)`, known by its place in `changes`."""

    def __init__(self, folder, system, size, chance):
        self.chance, (self.things, self.numbers) = chance, FIELDS[system]
        self.start = replace(sheet_for(system), notes="Start")
        self.copies = [Copy(folder, "0", self.start)]
        self.copies += [Copy(folder, str(n), self.copies[0].send()) for n in range(1, size)]
        self.fight, self.watched = None, (*self.numbers, "wounds") if system == "coema" else self.numbers
        self.changes, self.heard, self.post = [], [set() for _ in self.copies], []

    def change(self, document, who, heard, kinds=("line", "thing", "number", "drop", "deed")):
        kind, id = self.chance.choice(kinds), len(self.changes)
        what, value = f"n{id}", None
        if kind == "drop" and (held := self.expected(heard)["thing"]):
            what = self.chance.choice(sorted(held))
            document[self.things] = [each for each in document[self.things] if each["name"] != what]
        elif kind == "number":
            what = self.numbers[who]
            value = document[what] = self.chance.randint(0, 2) + (50 if what == "hp" else 0)
        elif kind == "thing":
            document[self.things] = [*document.get(self.things, []), {"name": what}]
        elif kind == "deed":
            document["history"] = [*document.get("history", []), encode(Deed("note", "", {"text": what}))]
        else:
            kind, document["notes"] = "line", f"{document['notes']}\n{what}"
        self.changes.append((kind, what, value))
        heard.add(id)

    def strike(self):
        """The master's running fight wounds the character, or heals it."""
        sheet, by_part = self.copies[0].sheet, self.system == "coema"
        lost = sheet.wounds.get("torso", 0) if by_part else sheet.lost
        do, points = ("heal", -2) if lost > 3 else ("wound", 1)
        encounter, part = Encounter(self.copies[0].desk, self.fight), {"part": "torso"} if by_part else {}
        encounter.perform(SYSTEMS[self.system].actions[do](on=self.fighter, points=abs(points), **part))
        self.heard[0].add(len(self.changes))
        lost += points
        self.changes.append(("number", "wounds", {"torso": lost}) if by_part else ("number", "lost", lost))

    def start_fight(self):
        master = self.copies[0]
        self.fight = encounters.create(master.desk, system=SYSTEMS[self.system])
        encounter = Encounter(master.desk, self.fight)
        foe = replace(self.start, name="Foe", kind="npc")
        join, links = encounter.joining(
            [Arrival(master.sheet, "party", character=master.id), Arrival(foe, "foes")]
        )
        encounter.perform(join, links=links)
        (self.fighter,) = links
        self.strike()

    def edit(self, who):
        def change(sheet):
            document = {"format": "coema.character", "version": 1, "system": self.system} | encode(sheet)
            self.change(document, who, self.heard[who])
            return read_character(document)

        characters.edit(self.copies[who].desk, self.copies[who].id, change)

    @property
    def system(self):
        return self.copies[0].desk.record(self.copies[0].id).system

    def send(self, who, to, by_hand=False):
        file, heard = self.copies[who].send(), set(self.heard[who])
        if by_hand:
            document = json.loads(file.read_text(encoding="utf-8"))
            self.change(document, who, heard, ("line", "thing", "drop"))
            file = edited(file, **document)
        self.post.append((file, to, heard))

    def deliver(self, letter):
        file, to, heard = letter
        self.copies[to].merge(file)  # nobody changes what is another's to change, so it never asks
        self.heard[to] |= heard
        assert self.found(self.copies[to].sheet) == self.expected(self.heard[to])

    def expected(self, heard):
        changes = [self.changes[id] for id in sorted(heard)]
        dropped = {what for kind, what, _ in changes if kind == "drop"}
        lists = {
            name: sorted(what for kind, what, _ in changes if kind == name and what not in dropped)
            for name in ("line", "thing", "deed")
        }
        numbers = {name: getattr(self.start, name) for name in self.watched}
        return lists | numbers | {what: value for kind, what, value in changes if kind == "number"}

    def found(self, sheet):
        return {
            "line": sorted(sheet.notes.split("\n")[1:]),
            "thing": sorted(
                each.name
                for each in getattr(sheet, self.things)
                if each not in getattr(self.start, self.things)
            ),
            "deed": sorted(deed.details["text"] for deed in sheet.history),
        } | {name: getattr(sheet, name) for name in self.watched}


def play(table, steps):
    chance, size = table.chance, len(table.copies)
    for _step in range(steps):
        who, roll = chance.randrange(size), chance.random()
        if table.fight and chance.random() < 0.15:
            table.strike()
        if roll < 0.35:
            table.edit(who)
        elif roll < 0.65 or not table.post:
            table.send(who, 0 if who else chance.randrange(1, size), by_hand=chance.random() < 0.25)
        else:  # any of the latest, whether or not it has come before
            table.deliver(chance.choice(table.post[-4:]))
    for letter in chance.sample(table.post, len(table.post)):
        table.deliver(letter)
    for who, to in [*((n, 0) for n in range(1, size)), *((0, n) for n in range(1, size))]:
        table.send(who, to)
        table.deliver(table.post[-1])


def check(folder, system, size, seed, steps=40):
    table = Table(folder, system, size, random.Random(f"{system} {size} {seed}"))
    master = table.copies[0]
    with contextlib.ExitStack() as stack:
        for copy in table.copies:
            stack.callback(copy.desk.close)
        master.set(private_notes="Secret")
        if seed % 2:
            table.start_fight()
        play(table, steps)
        assert master.sheet.private_notes == "Secret"
        assert table.heard[0] == set(range(len(table.changes)))
        assert all(copy.sheet == master.sheet.without_secrets() for copy in table.copies[1:])
        if table.fight:
            fighter = Encounter(master.desk, table.fight).fight[table.fighter].present_sheet()
            assert replace(fighter, history=()) == replace(master.sheet, history=())


@pytest.mark.parametrize(("size", "seed"), [(2, 0), (2, 1), (3, 1)])  # an odd seed is in a running fight
@pytest.mark.parametrize("system", FIELDS)
def test_no_change_is_lost_or_made_twice_and_the_copies_agree(tmp_path, system, size, seed):
    check(tmp_path, system, size, seed)


@pytest.mark.parametrize("seed", range(4))
def test_the_copies_agree_however_conflicts_are_settled(tmp_path, seed):
    chance = random.Random(seed)
    master = Copy(tmp_path, "0", replace(sheet_for("coema"), notes="a\nb\nc"))
    copies, post = [master, *(Copy(tmp_path, name, master.send()) for name in "12"[: 1 + seed % 2])], []
    for _step in range(25):
        who = chance.randrange(len(copies))
        lines = copies[who].sheet.notes.split("\n")
        lines[chance.randrange(len(lines))] = chance.choice(["x", "y", "x\nz"])
        choices = {
            "gold": chance.randint(0, 9),
            "notes": "\n".join(lines),
            "weapons": ("axe",) * chance.randint(0, 2),
        }
        copies[who].set(**dict([chance.choice(list(choices.items()))]))
        post.append((copies[who].send(), 0 if who else chance.randrange(1, len(copies))))
        file, to = chance.choice(post[-3:])
        copies[to].merge(file, prefer=chance.choice(["library", "file"]))
    for copy in copies[1:]:
        master.merge(copy.send(), prefer="file")
    for copy in copies[1:]:
        copy.merge(master.send())
        assert copy.sheet == master.sheet
    for copy in copies:
        copy.desk.close()
