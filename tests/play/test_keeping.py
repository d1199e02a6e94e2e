"""Whatever is done in whatever order, a fight's characters are written to or are visibly unlinked."""

import contextlib
import shutil
import tempfile
from dataclasses import replace
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from coema_desktop.errors import UserError
from coema_desktop.play import characters, encounters
from coema_desktop.play.desk import Desk
from coema_desktop.play.encounter import Arrival, Encounter
from coema_desktop.play.exchange import transfer
from coema_desktop.play.exchange.importing import Choice, import_parcel, read_parcel
from coema_desktop.play.fight_sheets import is_remembered
from coema_desktop.play.history import add_to_history
from coema_desktop.play.library import bin, restoring
from coema_desktop.play.library.archive import open_archive
from coema_desktop.play.library.records import is_damaged
from coema_desktop.play.operation import CHARACTER, ENCOUNTER
from coema_desktop.rules.coema.campaign.aftermath import EndFight
from tests.storage.libraries import saved, start_fight, wound
from tests.table import diper, ilaria

PICK = st.integers(0, 5)


def refusable():
    """A refusal is a fair answer. What counts is the state that it leaves."""
    return contextlib.suppress(UserError)


class Keeping(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.desk = Desk(self.folder / "library.sqlite")
        self.desk.library._connection.execute("PRAGMA synchronous = OFF")
        self.serial = 0
        hero = characters.create(self.desk, diper())
        characters.create(self.desk, ilaria())
        self.copies, self.files = [], []
        fight = start_fight(self.desk, hero)
        self.back_up()
        for id in (hero, fight):
            transfer.export_to(self.desk, id, path := self.new_path("json"))
            self.files.append(path)

    def teardown(self):
        self.desk.close()
        shutil.rmtree(self.folder)

    def new_path(self, suffix):
        self.serial += 1
        return self.folder / f"{self.serial}.{suffix}"

    def some(self, type, pick):
        rows = sorted(self.desk.rows(type))
        if not rows:
            raise UserError("There is none")
        return rows[pick % len(rows)].id

    def fight(self, pick):
        return contextlib.closing(Encounter(self.desk, self.some(ENCOUNTER, pick)))

    def sheets(self):
        return {row.id: characters.load(self.desk, row.id) for row in self.desk.rows(CHARACTER)}

    @rule(pick=PICK)
    def prepare(self, pick):
        with refusable():
            id = self.some(CHARACTER, pick)
            with contextlib.closing(Encounter(self.desk, encounters.create(self.desk))) as encounter:
                arrival = Arrival(characters.load(self.desk, id), "party", character=id)
                join, links = encounter.joining([arrival])
                encounter.perform(join, links=links)

    @rule(pick=PICK, part=st.sampled_from(["left_leg", "right_leg", "left_arm"]))
    def strike(self, pick, part):
        with refusable(), self.fight(pick) as encounter:
            encounter.perform(wound(next(iter(encounter.fight.combatants), ""), 1, part))

    @rule(pick=PICK, step=st.sampled_from(["undo", "redo", "end", "link"]))
    def steer(self, pick, step):
        with refusable(), self.fight(pick) as encounter:
            if step == "end":
                encounter.perform(EndFight(name=encounter.name))
            elif step == "link":
                encounter.link([each.id for each in encounter.unlinked()])
                assert encounter.unlinked() == []
            else:
                getattr(encounter, step)()

    @rule(pick=PICK, chronicle=st.booleans())
    def edit(self, pick, chronicle):
        self.serial += 1
        with refusable():
            id = self.some(CHARACTER, pick)
            if chronicle:
                before = characters.load(self.desk, id).history
                add_to_history(self.desk, id, f"Riga {self.serial}")
                assert characters.load(self.desk, id).history[:-1] == before
            else:
                characters.edit(self.desk, id, lambda sheet: replace(sheet, gold=self.serial))

    @rule(type=st.sampled_from([CHARACTER, ENCOUNTER]), pick=PICK)
    def delete(self, type, pick):
        with refusable():
            self.desk.delete(self.some(type, pick))

    @rule(pick=PICK)
    def restore_from_the_bin(self, pick):
        if binned := sorted(bin.contents(self.desk)):
            chosen, before = binned[pick % len(binned)], self.sheets()
            bin.restore(self.desk, [chosen.id])
            assert chosen.type == CHARACTER or self.sheets() == before

    @rule()
    def empty_the_bin(self):
        bin.empty(self.desk)
        bin.purge(self.desk, now=1e12)

    @rule()
    def back_up(self):
        self.desk.library.copy_to(path := self.new_path("sqlite"))
        self.copies.append(path)

    @rule(copy=PICK, pick=PICK, how=st.sampled_from(["one", "all", "import"]))
    def bring_back(self, copy, pick, how):
        path = self.copies[copy % len(self.copies)]
        if how == "all":
            restoring.restore_all(self.desk, path)
        elif how == "import":
            transfer.import_files(self.desk, [path])
        else:
            with open_archive(path) as archive:
                if rows := sorted(archive.rows()):
                    restoring.restore_one(self.desk, archive, rows[pick % len(rows)].id)

    @rule(pick=PICK, action=st.sampled_from(["skip", "update", "both"]))
    def import_a_file(self, pick, action):
        import_parcel(self.desk, read_parcel([self.files[pick % 2]]), otherwise=Choice(action))

    @rule(pick=PICK)
    def merge_an_edited_export(self, pick):
        self.serial += 1
        with refusable():
            document = transfer.export(self.desk, id := self.some(CHARACTER, pick), for_player=True)
            path = saved(self.folder, document | {"gold": self.serial})
            transfer.import_files(self.desk, [path], merge=True)
            assert characters.load(self.desk, id).gold == self.serial

    @rule(step=st.sampled_from(["undo", "redo"]))
    def turn_back(self, step):
        with refusable():
            getattr(self.desk, step)()

    @invariant()
    def characters_are_written_to_or_visibly_unlinked(self):
        sheets, holders = self.sheets(), []
        for row in self.desk.rows(ENCOUNTER):
            with self.desk.reading() as operation:
                assert not is_damaged(operation, operation.get(row.id))
            with contextlib.closing(Encounter(self.desk, row.id)) as encounter:
                told = {each.id for each in encounter.unlinked()}
                for id, each in encounter.fight.combatants.items():
                    if encounter.phase == "running" and each.side == "party" and id not in told:
                        record = encounter.links[id]
                        assert characters.fight_of(self.desk, record).id == row.id
                        assert sheets[record].wounds == each.wounds
                        assert is_remembered(sheets[record], each.present_sheet())
                        holders.append(record)
        assert len(holders) == len(set(holders))
        # Nobody is kept out of new fights by one that does not write to it.
        assert {id for id in sheets if characters.fight_of(self.desk, id)} == set(holders)


TestKeeping = Keeping.TestCase
TestKeeping.settings = settings(max_examples=20, stateful_step_count=25, deadline=None, derandomize=True)
