"""What can be done in a fight at this moment, for its buttons, keys, menus and the palette."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from coema_desktop.i18n import _
from coema_desktop.play.table.choices import in_order, is_decided
from coema_desktop.rules.turns import NextTurn
from coema_desktop.ui.breakage import commands as breakage
from coema_desktop.ui.encounter import dialogs, master
from coema_desktop.ui.encounter.plug import Plug
from coema_desktop.ui.encounter.table import Table
from coema_desktop.ui.host import Command

Offer = Callable[[], list[Command]]


class FightCommands:
    def __init__(self, table: Table, plug: Plug, of_the_stage: Offer, of_the_views: Offer) -> None:
        self._table, self._plug = table, plug
        self._of_the_stage, self._of_the_views = of_the_stage, of_the_views

    def keyed(self) -> list[Command]:
        return [*self._of_the_turn(), *self.of_the_fight()]

    def advance(self) -> Command:
        table = self._table
        if table.fight.current:
            unfinished = self._plug.unfinished()
            command = Command(_("Next turn"), partial(table.do, NextTurn()), "chevron-right", "N", unfinished)
        else:
            command = replace(self._new_round(), keys="N")
        return master.unless_ended(table, [command])[0]

    def _new_round(self) -> Command:
        fight = self._table.fight
        text = _("New round") if fight.round else _(self._plug.opening)
        anybody = any(c.takes_turns for c in fight.combatants.values())
        refusal = self._plug.unfinished() if anybody else _("Nobody can act")
        return Command(text, partial(master.start_round, self._table, self._plug), "dice", "R", refusal)

    def next_step(self) -> Command | None:
        table = self._table
        if table.fight.ended:
            return Command(
                _("Back to the encounters"), partial(table.host.go, "encounters", table.encounter.id)
            )
        if table.encounter.phase == "running" and is_decided(table.fight):
            return self._plug.end_command()
        return None if table.fight.current else self._new_round()

    def follow_ups(self) -> list[Command]:
        if self._table.fight.ended:
            return [Command(_("Reopen the fight"), self._table.undo, "undo")]
        return [
            *self._plug.follow_ups(),
            *breakage.follow_ups(self._table),
            *master.luck_commands(self._table),
        ]

    def _of_the_turn(self) -> list[Command]:
        commands = [
            Command(_("Next target"), partial(self._cycle, "target", 1), "target", "T"),
            Command(_("Previous target"), partial(self._cycle, "target", -1), "target", "Shift+T"),
            Command(_("Let the next one act"), partial(self._cycle, "actor", 1), "play", "A"),
            Command(_("Let the previous one act"), partial(self._cycle, "actor", -1), "play", "Shift+A"),
            *self._of_the_stage(),
        ]
        refusal = "" if self._table.fight.combatants else _("Nobody is here yet")
        return [
            self.advance(),
            *(replace(command, refusal=command.refusal or refusal) for command in commands),
        ]

    def of_the_fight(self) -> list[Command]:
        table, plug = self._table, self._plug
        changing = [
            Command(_("Add combatants"), partial(master.add_combatants, table), "plus", "I"),
            self._new_round(),
            Command(_("Real dice for everybody"), partial(master.use_real_dice, table, True, True), "dice"),
            Command(_("The app’s dice for everybody"), partial(master.use_real_dice, table, False), "dice"),
            Command(_("A note in the log…"), partial(dialogs.ask_note, table), "note", "Shift+N"),
            Command(_("Options of the rules…"), partial(dialogs.ask_options, table, plug), "options"),
            *breakage.fight_commands(table),
            plug.end_command(),
        ]
        luck = _("Mask the luck reserves") if table.luck_revealed else _("Reveal the luck reserves")
        odds = _("Hide the odds") if table.odds_shown else _("Show the odds")
        return [
            *master.unless_ended(table, changing),
            Command(_("Master’s notes…"), partial(dialogs.edit_notes, table), "note"),
            Command(luck, partial(table.reveal_luck, not table.luck_revealed), "clover"),
            Command(odds, partial(table.show_odds, not table.odds_shown), "target", "O"),
            *self._of_the_views(),
            Command(_("Print…"), self._print, "print", "Ctrl+P"),
            Command(_("Export…"), self._export, "export"),
        ]

    def for_palette(self) -> list[Command]:
        """For the palette, where each has to make sense out of its menu."""
        table = self._table
        commands = self.keyed()
        commands += (replace(c, keys="") for c in self.follow_ups())
        for c in in_order(table.fight):
            commands.append(
                Command(_("Target {name}").format(name=c.name), partial(table.choose, target=c.id), "target")
            )
            for command in master.combatant_commands(table, self._plug, c):
                text = " › ".join(filter(None, (command.group, command.text)))
                commands.append(replace(command, text=f"{c.name}: {text}", group=""))
        return commands

    def _cycle(self, role: str, step: int) -> None:
        table = self._table
        actor, present = table.actor, getattr(table, role)
        among = in_order(table.fight)
        if role == "actor":
            among = [c for c in among if c.takes_turns or c is present]
        elif not table.may_target_self:
            # Enemies come first, as the likelier targets.
            among = sorted(
                (c for c in among if c is not actor), key=lambda c: (c.side == actor.side, not c.able)
            )
        ids = [c.id for c in among]
        if present.id in ids:
            table.choose(**{role: ids[(ids.index(present.id) + step) % len(ids)]})

    def _print(self) -> None:
        from coema_desktop.ui.printing import print_encounter

        encounter = self._table.encounter
        print_encounter(self._table.widget, encounter.name, encounter.fight, encounter.log())

    def _export(self) -> None:
        from coema_desktop.ui.safety.exporting import export_record

        export_record(self._table.host, self._table.widget, self._table.encounter.id)
