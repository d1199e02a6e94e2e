"""The Magic tab."""

from dataclasses import replace
from typing import Any

from PySide6.QtGui import QHideEvent

from coema_desktop.i18n import N_, _
from coema_desktop.play.field_view import Circle
from coema_desktop.rules.action import Action
from coema_desktop.rules.coema.casting import BeginRitual, Cast
from coema_desktop.rules.coema.figure import Figure, Ritual
from coema_desktop.rules.coema.magic.summoning import summoning_refusal
from coema_desktop.rules.coema.magic.using import DrinkPotion, ReadScroll, spell_in, usable_items
from coema_desktop.rules.coema.proposals.spells import likely_patient
from coema_desktop.rules.coema.spells import spell_radius
from coema_desktop.rules.field import Point
from coema_desktop.rules.proposals import likely_target
from coema_desktop.rules.reach import has_field, in_area
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.stage import following
from coema_desktop.ui.games.coema.fight.tab import CoemaTab
from coema_desktop.ui.games.coema.magic.blast import Blast
from coema_desktop.ui.games.coema.magic.circle import CircleChoice
from coema_desktop.ui.games.coema.magic.form import MagicForm
from coema_desktop.ui.games.coema.magic.marks import summon_command
from coema_desktop.ui.games.coema.magic.prospect import Prospect
from coema_desktop.ui.games.coema.magic.sharing import Healer, share_out
from coema_desktop.ui.games.coema.magic.uses import Use, item_options, spell_options
from coema_desktop.ui.games.coema.magic.ways import way_action, way_of, way_options, way_verb
from coema_desktop.ui.kit.host import Command
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import Option, Segmented, column
from coema_desktop.words.coema.names import spell_name

FIREBALL_HEIGHT, VICTIM_HEIGHT = 610, 24  # what the window needs to show a fireball's whole table of odds


class MagicTab(CoemaTab):
    title = N_("Magic")
    may_target_self = True
    aims = shows_doubles = False

    def __init__(self, controller: FightController) -> None:
        super().__init__(controller)
        self._turn: object = None
        self._aimed: dict[str, str] = {}  # whom the master has chosen for each ritual
        self._suggested = ""  # the target that this tab chose, which no other tab should inherit
        self._circled = ""  # the target when the circle was last placed: another one takes it along
        self._awaited: Action | None = None
        self._way = Segmented(_("Ritual"), [Option(n, "") for n in range(3)])
        self._blast, self._prospect = Blast(), Prospect()
        self._circle = CircleChoice()
        self._form = MagicForm(self._way, self._blast, self._circle)
        column(self._form, self._prospect, spacing=4, on=self)
        # First: a spell may pick another target, whose proposal would otherwise open another tab.
        self._form.picked.connect(self.changed)
        self._form.picked.connect(self._picked)
        for signal in (self._form.changed, self._way.chosen, self._blast.changed, self._circle.changed):
            signal.connect(self.changed)
        controller.changed.connect(self._offer_sharing)

    @classmethod
    def unavailable(cls, actor: Figure) -> str:
        if actor.sheet.spells or actor.sheet.initiated or usable_items(actor):
            return ""
        return _("{name} knows no spell, and carries no scroll or potion").format(name=actor.name)

    @property
    def _use(self) -> Use:
        return self._form.use or Use("summon")

    @property
    def _begun(self) -> Ritual | None:
        """The ritual under way, if it is the chosen spell's."""
        use, ritual = self._use, self.actor.ritual
        return (
            ritual if ritual and use.kind == "cast" and use.spell and use.spell.name == ritual.spell else None
        )

    @property
    def _ritual(self) -> Ritual:
        return self._begun or Ritual("", self._form.difficulty.value())

    def reset(self) -> None:
        """Keeps the choices when only the target has changed."""
        actor = self.actor
        turn = (actor.id, self.fight.round, self.fight.acted, actor.ritual, actor.sheet)
        if turn != self._turn:
            self._turn = turn
            spells = spell_options(actor)
            name = self._likely_spell()
            options = [*spells, *item_options(actor), *self._summoning()]
            self._form.offer(options, next((o.value for o in spells if o.value.spell.name == name), None))
            self._blast.forget()
            self._circle.put(actor.ritual.at if actor.ritual else None)
            self._picked()
        elif self.target.id != self._circled:
            self._circle.put(None)
        self._circled = self.target.id

    def refresh(self) -> None:
        use, begun, action = self._use, self._begun, self.action()
        self.has_target, self.takes_turn = use.targets != "none", use.kind != "will"
        self._form.refresh(fixed_difficulty=bool(begun))
        self._way.setVisible(use.kind == "cast")
        self._way.set_options(way_options(self._ritual, bool(begun)))
        blasts = use.targets == "many" and isinstance(action, Healer) and len(self.fight.combatants) > 1
        centre = self._centre
        self._blast.setVisible(blasts and not centre)
        self._circle.setVisible(bool(centre))
        if centre:
            self.has_target = self._circle.centre is None
            self._circle.offer(self.fight, self.actor, centre, self._radius())
        elif blasts:
            self._blast.offer(self.fight, self.actor, self.target, self._radius())
        if use.kind == "cast" and not isinstance(action, Cast):
            action = self._whole_action()
        shown = None if self.fight.ended else action
        done = begun.done if begun else 0
        listed = self._circle.victims.ids if centre else self._blast.victims.ids if blasts else []
        brief = use.targets == "many" and self.window().height() < px(
            FIREBALL_HEIGHT + VICTIM_HEIGHT * len(listed)
        )
        self._prospect.show_action(self.fight, shown, self.controller.odds_shown, done, brief)

    def action(self) -> Action | None:
        action = self._whole_action()
        if not isinstance(action, Cast):
            return action
        placed = self._circle.centre or self.target is not likely_target(self.fight, self.actor)
        return way_action(self._way.value(), action, self._ritual, self._centre if placed else None)

    def circle(self) -> Circle | None:
        if not ((centre := self._centre) and self._use.spell):
            return None
        radius, name = self._radius(), spell_name(self._use.spell.name)
        return Circle(centre, radius, name, self._circle.taken(self.fight, centre, radius))

    def aim_at(self, centre: Point) -> None:
        self._circle.put(centre)
        self.changed.emit()

    def aiming(self) -> Any:
        centre = self._circle.centre
        return centre and list(centre)

    def restore_aiming(self, aiming: Any) -> None:
        match aiming:
            case [float() | int() as x, float() | int() as y] if aiming != self.aiming():
                self.aim_at((x, y))

    @property
    def _centre(self) -> Point | None:
        """Of a spell with a radius, if it is aimed on the field."""
        if self._use.targets != "many" or not has_field(self.fight):
            return None
        if self._circle.centre:
            return self._circle.centre
        proposed = self.controller.proposal.action  # which may lie off the target, to spare friends
        return (isinstance(proposed, Cast) and proposed.at) or self.target.at

    def main_text(self) -> str:
        if self._use.kind == "cast":
            return way_verb(self._way.value(), self._ritual)
        action = self.action()
        return _("Give it to drink") if isinstance(action, DrinkPotion) and action.on else self._use.verb

    def command(self) -> Command:
        if self._use.kind == "summon":
            return replace(summon_command(self.controller, self.actor), text=self.main_text())
        return super().command()

    def perform(self, action: Action) -> None:
        if self._use.kind == "cast":
            likely = self.target is likely_target(self.fight, self.actor) or self.target is self._patient()
            self._aimed[self.actor.id] = "" if likely else self.target.id
        self._awaited = action
        self.controller.do(action, ends_choice=self._use.kind != "cast" or self._way.value() != "abandon")

    def cycle(self, keys: str) -> None:
        """W is the spell or item, S the ritual, and D one more target or the check against poison."""
        if keys in "+-":
            self._form.nudge(1 if keys == "+" else -1)
        elif keys == "W":
            self._form.pick_next()
        elif keys == "S":
            ways = [option.value for option in way_options(self._ritual, bool(self._begun))]
            self._way.set_value(following(ways, self._way.value()))
        elif self._use.kind == "potion":
            self._form.toggle_poison()
        elif self._blast.isVisible():
            self._blast.widen()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.isHidden():  # for another tab, and not with the whole screen
            self._turn = None
            self._suggest("")

    def _likely_spell(self) -> str:
        """The one under way, the one proposed, or else its last."""
        if self.actor.ritual:
            return self.actor.ritual.spell
        actions = (self.controller.proposal.action, *self.controller.habits.deeds(self.actor.id))
        return next((each.spell for each in actions if isinstance(each, Cast | BeginRitual)), "")

    def _patient(self) -> Figure:
        return likely_patient(self.fight, self.actor)

    def _summoning(self) -> list[Option]:
        if not self.actor.sheet.realms and not self.actor.sheet.initiated:
            return []
        told = _("An hour’s ritual, taken as done by now. It costs 1 COS.")
        refusal = self.controller.say(summoning_refusal(self.actor))
        return [Option(Use("summon"), _("Summon an elemental"), refusal=refusal, tip=told)]

    def _whole_action(self) -> Action | None:
        targets, centre = self._use.targets, self._centre
        if centre:
            taken = self._circle.taken(self.fight, centre, radius := self._radius())
            action = self._form.action(self.actor.id, taken)
            spared_all = not taken and in_area(self.fight, centre, radius)  # which `at` alone would undo
            if isinstance(action, Cast | ReadScroll) and not spared_all:
                return replace(action, at=centre)
            return action
        on = (self.target.id, *(self._blast.caught if targets == "many" else ()))
        return self._form.action(self.actor.id, () if targets == "none" else tuple(dict.fromkeys(on)))

    def _radius(self) -> int:
        use, difficulty = self._use, self._ritual.difficulty
        if use.kind == "scroll":
            difficulty = spell_in(self.actor, self.actor.sheet.items[use.item])[1]
        return (spell_radius(use.spell, difficulty) if use.spell else None) or 0

    def _picked(self) -> None:
        begun = self._begun
        if begun:
            self._form.difficulty.set_value(begun.difficulty)
        ways = way_options(self._ritual, bool(begun))
        spell, proposed = self._use.spell, way_of(self.controller.proposal.action)
        as_proposed = spell and spell.name == self._likely_spell() and proposed in (way.value for way in ways)
        self._way.set_options(ways, proposed if as_proposed else ways[0].value)
        aimed = self.fight.combatants.get(self._aimed.get(self.actor.id, "")) if begun else None
        if aimed and (aimed.able or (self._use.is_friendly and aimed.status != "dead")):
            self._suggest(aimed.id)
        else:
            self._suggest(self._likely_friend().id if self._use.is_friendly else "")
        self.controller.choose()  # the heading shows a target or none

    def _likely_friend(self) -> Figure:
        """One that the master has picked; else a potion's owner, or whoever has lost most."""
        actor, target = self.actor, self.target
        if target.side == actor.side and target.id != self._suggested:
            return target
        return actor if self._use.kind == "potion" else self._patient()

    def _suggest(self, id: str) -> None:
        former, self._suggested = self._suggested, id
        if id or (former and self.controller.target and self.target.id == former):
            self.controller.choose(target=id)

    def _offer_sharing(self) -> None:
        last = self.controller.last if self._awaited else None
        if last and last.action == self._awaited:
            self._awaited = None
            share_out(self.controller)
