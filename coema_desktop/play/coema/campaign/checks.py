"""A check outside a fight. Only the luck that it spends, and the mark that it earns, reach the sheet."""

from dataclasses import replace
from typing import NamedTuple

from coema_desktop.i18n import _
from coema_desktop.play.adventures import diary
from coema_desktop.play.coema.campaign import growth
from coema_desktop.play.coema.campaign.diary import CheckReport
from coema_desktop.play.coema.campaign.interlude import company_of
from coema_desktop.play.desk import Desk
from coema_desktop.play.rolling import Faces, play_at_table
from coema_desktop.play.stored_sheets import sheet_of, write_sheet
from coema_desktop.rules.coema.body import Characteristic
from coema_desktop.rules.coema.campaign.marks import suggested_marks
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.checks import Check
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.skills import Skill
from coema_desktop.rules.cup import Ask
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.referee import Played
from coema_desktop.words.speaker import refusing

OPPONENT = "opponent"


class Challenge(NamedTuple):
    """What the master asks of everybody."""

    subject: Skill | Characteristic
    difficulty: int
    modifier: int = 0
    stand_in: Characteristic | None = None  # for whoever lacks the skill
    opponent: Character | None = None  # whose roll takes the difficulty's place
    against: str = ""
    secret: bool = False

    def check_for(self, figure: Figure) -> Check:
        check = Check(by=figure.id, difficulty=self.difficulty, modifier=self.modifier, secret=self.secret)
        if self.opponent:
            check = replace(check, difficulty=None, on=OPPONENT, against=self.against)
        if not isinstance(self.subject, Skill):
            return replace(check, characteristic=self.subject)
        skill = self.subject.name
        if self.stand_in and skill != "spellcasting" and figure.sheet.rank(skill).total <= 0:
            return replace(check, characteristic=self.stand_in, unskilled=True)
        return replace(check, skill=skill)

    def set_before(self, company: CoemaFight) -> CoemaFight:
        """A copy in which everybody can try, at 0, a skill of somebody else's making."""
        company = company.clone()
        for figure in company.combatants.values():
            sheet = figure.sheet
            if isinstance(self.subject, Skill) and self.subject.name not in sheet.known_skills:
                figure.sheet = replace(sheet, custom_skills=(*sheet.custom_skills, self.subject))
        if self.opponent:
            company.combatants[OPPONENT] = Figure.of(self.opponent, OPPONENT)
        return company


class Attempt:
    """One character's try. It can be played again with luck, and its other faces stand."""

    def __init__(
        self,
        desk: Desk,
        id: int,
        challenge: Challenge,
        dice: Dice,
        real_dice: bool = False,
        report: CheckReport | None = None,
    ) -> None:
        self._desk, self._id, self._dice = desk, id, dice
        self._report = report or CheckReport()
        self.company = challenge.set_before(company_of(desk, [id]))
        self.figure = self.company[str(id)]
        for figure in self.company.combatants.values():
            figure.real_dice = real_dice
        self.check = challenge.check_for(self.figure)
        self.die = Ask(self.figure.id, "check", 10)
        self.faces: Faces = {}
        self.played: Played | None = None
        self.marked = False
        self._paid = 0

    def play(self, faces: Faces) -> None:
        """Raises `NeedsDie`, with nothing changed, until `faces` has every real die."""
        company = self.company.clone()
        with refusing(company):
            played = play_at_table(company, self.check, faces, self._dice)
        owed = self.figure.luck - company[self.figure.id].luck - self._paid
        lines = self._report.after(self.check, played, self.company)
        if owed or lines:
            label = _("{name} spends luck").format(name=self.figure.name) if owed else _("Check")
            with self._desk.operation(label, self if owed else self._report) as operation:
                record = operation.get(self._id)
                if owed and isinstance(sheet := sheet_of(record), Character):
                    write_sheet(operation, record, replace(sheet, luck=max(0, sheet.luck - owed)))
                diary.note(operation, [self._id], *lines)
        self.faces, self.played, self._paid = faces, played, self._paid + owed

    @property
    def can_reroll(self) -> bool:
        return (
            self.die in self.faces
            and self.faces[self.die].reroll is None
            and not self.marked
            and not self.check.secret
        )

    def boosted(self) -> Faces:
        die = self.faces[self.die]
        return self.faces | {self.die: die._replace(luck=die.luck + 1)}

    def rerolled(self, face: int | None = None) -> Faces:
        """With no face, the application rolls."""
        face = face or self._dice.roll(self.die.sides, self.die.roller, self.die.purpose)
        return self.faces | {self.die: self.faces[self.die]._replace(reroll=face)}

    @property
    def earns_mark(self) -> bool:
        return bool(self.played and not self.marked and suggested_marks(self.company, [self.played]))

    def mark(self) -> None:
        if self.earns_mark and self.check.skill:
            growth.mark(self._desk, self._id, self.check.skill)
            self.marked = True
