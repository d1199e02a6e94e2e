"""CoeMa's part in the order, the menus and the log."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from coema_desktop.i18n import N_, _, ngettext
from coema_desktop.rules.action import Action
from coema_desktop.rules.body import Part
from coema_desktop.rules.coema.body import VITALS
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.hands import Wield
from coema_desktop.rules.coema.magic.sleep import awakenings
from coema_desktop.rules.coema.overrides import Bleed, SetStatus, Wound
from coema_desktop.rules.coema.proposals.attacks import best_missile
from coema_desktop.rules.coema.proposals.turn import is_archer
from coema_desktop.rules.coema.ranged import is_hurled, missiles_left
from coema_desktop.rules.coema.unarmed import LetGo
from coema_desktop.rules.referee import Played
from coema_desktop.ui.fight import dialogs
from coema_desktop.ui.fight.adapter import GameAdapter, Gauge, Tag
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.master import doing
from coema_desktop.ui.fight.stage import Stage
from coema_desktop.ui.games.coema.fight.fumbles import consequences
from coema_desktop.ui.games.coema.fight.stage import CoemaStage
from coema_desktop.ui.games.coema.magic import marks
from coema_desktop.ui.games.coema.sheet.body import body_view
from coema_desktop.ui.kit.host import Command
from coema_desktop.ui.widgets.silhouette import draw_thumbnail
from coema_desktop.words.body import short_part_name
from coema_desktop.words.coema.names import ritual_progress, state_name, status_name, weapon_name
from coema_desktop.words.naming import dotted


def _is_disarmed(figure: Figure) -> bool:
    unarmed = figure.in_hand == "" or not any(map(figure.can_wield, figure.carried))
    return unarmed and bool(figure.sheet.weapons) and not figure.sheet.beast


class CoemaAdapter(GameAdapter):
    initiative_hint = N_("d10 + PRO")
    wounds_parts = True

    def __init__(self, controller: FightController) -> None:
        super().__init__(controller)
        controller.performed.connect(self._wake_the_wounded)

    def _wake_the_wounded(self, done: list[Played]) -> None:
        """In a step of its own, which the master can undo."""
        if woken := awakenings(self.controller.fight, done):
            self.controller.do_all(woken)

    def stage(self) -> Stage:
        return CoemaStage(self.controller)

    def key_hints(self) -> list[tuple[str, str]]:
        return [(_("Aim at a part"), "1–6"), (_("Spend luck on the last action"), "L")]

    def gauge(self, combatant: Figure) -> Gauge | None:
        """The worst wound: a hurt head or torso comes before any limb, since it kills."""
        figure, most = combatant, combatant.sheet.hit_points
        if figure.status == "dead" or not figure.wounds:
            return None
        part = min(
            figure.wounds,
            key=lambda p: (not (p in VITALS and figure.is_hurt(p)), figure.points(p) / max(1, most[p])),
        )
        return Gauge(short_part_name(part, figure.sheet.outline), figure.points(part), most[part])

    def in_hand(self, combatant: Figure) -> str:
        if _is_disarmed(combatant):
            return ""
        weapon, missile = combatant.weapon_in_hand, best_missile(self.controller.fight, combatant)
        if combatant.in_hand is None and missile and is_archer(combatant, missile):
            weapon = missile
        if not (weapon := weapon or next(iter(combatant.carried), None)):
            return ""
        if weapon.is_melee or is_hurled(weapon) or (left := missiles_left(combatant)) is None:
            return weapon_name(weapon.name)
        shots = ngettext("{count} shot", "{count} shots", left).format(count=left)
        return dotted(weapon_name(weapon.name), shots)

    def wounding(self, id: str, points: int, part: Part) -> Wound:
        return Wound(on=id, part=part, points=points)

    def tags(self, combatant: Figure) -> list[Tag]:
        figure = combatant
        if figure.status == "dead":
            return [Tag(status_name("dead"))]
        tags = [Tag(state_name(figure), "magic")] if figure.status != "able" else []
        if figure.wakes_in:
            tags.append(Tag(_("{minutes} min").format(minutes=-(-figure.wakes_in // 60)), "magic"))
        if figure.drain.get("VOL"):
            tags.append(Gauge("VOL", figure.undrained("VOL"), figure.sheet.characteristics["VOL"]).as_tag())
        if figure.takes_turns and _is_disarmed(figure):
            tags.append(Tag(_("disarmed"), "hurt"))
        if figure.bleeding:
            tags.append(Tag(_("Bleeding"), "hurt"))
        if figure.ritual:
            tags.append(Tag(ritual_progress(figure), "party"))
        if figure.held_by and figure.status == "able":
            tags.append(Tag(_("Grabbed"), "magic"))
        if self.controller.luck_revealed and (figure.luck or figure.sheet.kind == "pc"):
            tags.insert(0, Tag(_("Luck {points}").format(points=figure.luck), "chance"))
        return tags + marks.tags(self.controller.fight, figure)

    def draw_figure(self, painter: QPainter, area: QRectF, combatant: Figure) -> None:
        draw_thumbnail(painter, area, body_view(combatant))

    def commands(self, combatant: Figure) -> list[Command]:
        figure, id, do = combatant, combatant.id, partial(doing, self.controller)
        held, commands = figure.weapon_in_hand, []
        for name in dict.fromkeys(figure.sheet.weapons):
            lost = all(weapon.name != name for weapon in figure.carried)
            text = (_("Pick up: {weapon}") if lost else "{weapon}").format(weapon=weapon_name(name))
            if not held or held.name != name:
                commands.append(do(text, Wield(by=id, weapon=name), group=_("Take in hand")))
        commands += [do(_("Empty hands"), Wield(by=id), group=_("Take in hand"))] if held else []
        states: dict[Any, str] = {"able": _("Wakes up"), "unconscious": _("Faints"), "dead": _("Dies")}
        for status, text in states.items():
            if status != figure.status and (status, figure.status) != ("able", "held"):
                commands.append(do(text, SetStatus(on=id, status=status), group=_("State")))
        commands += [do(_("Is let go"), LetGo(on=id), group=_("State"))] if figure.held_by else []
        commands += marks.commands(self.controller, figure)
        return commands + ([do(_("Stop the bleeding"), Bleed(on=id), "heart")] if figure.bleeding else [])

    def consequences(self, fumbler: Figure) -> list[tuple[str, Action]]:
        return consequences(fumbler)

    def follow_ups(self) -> list[Command]:
        controller, last = self.controller, self.controller.last
        fumblers = last.fumblers if last else []
        if not fumblers or fumblers[0] not in controller.fight.combatants:
            return marks.follow_ups(controller)
        id, do = fumblers[0], partial(doing, controller)
        commands = [
            *(do(*each) for each in consequences(controller.fight[id])),
            Command(_("Something else…"), partial(dialogs.ask_condition, controller, id)),
        ]
        return [replace(command, icon="warning", keys="F", group=_("Consequence")) for command in commands]

    def options(self) -> dict[str, tuple[str, str]]:
        return {
            "raw_damage": (_("Raw damage"), _("The difference itself is the damage, with no wound table.")),
            "raw_punch_damage": (_("Raw damage for punches"), _("As in the book’s example of a brawl.")),
            "free_dodge": (_("Anybody may dodge"), _("Also with a weapon in hand.")),
            "wounds_weaken_bare": (
                _("Wounds weaken bare attacks"),
                _("The FOR of punches, grapples, fangs and claws."),
            ),
            "initiative_once": (_("Initiative once a fight"), _("The first round’s order stands.")),
            "track_gear": (
                _("Keep track of weapons"),
                _("An attack puts its weapon in hand, thrown weapons are gone, and ammunition runs out."),
            ),
            "round_seconds": (_("Seconds in a round"), _("It decides how many rounds a knock-out lasts.")),
            "breakage_doubles_areas": (
                _("Areas count double for breakage"),
                _("So a fireball calls for saves."),
            ),
        }

    def end_fight(self) -> None:
        from coema_desktop.ui.games.coema.campaign.ending import end_fight

        end_fight(self.controller.host, self.controller.widget, self.controller.encounter)
