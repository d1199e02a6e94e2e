"""The editing of a CoeMa sheet, which takes in the house rules."""

from datetime import date
from functools import cached_property

from coema_desktop.play.coema.house.rules import House, embed, house_rules, used_skills
from coema_desktop.rules.coema.campaign.by_hand import with_changes_noted
from coema_desktop.rules.coema.character import Character
from coema_desktop.ui.kit.editing.form import PopoverForm
from coema_desktop.ui.kit.editing.sheet import SheetEditing
from coema_desktop.ui.kit.sheet_page import Change


class Editing(SheetEditing[Character]):
    @cached_property
    def house(self) -> House:
        return house_rules(self._page.host.desk)

    def show(self, sheet: Character) -> None:
        self._forget_house()
        super().show(sheet)

    def change(self, change: Change) -> None:
        """A house rule that the sheet starts to use is copied onto it."""
        from coema_desktop.rules.coema.inventory import following_edit

        house = self.house

        def changed(before: Character) -> Character:
            after = with_changes_noted(
                before, following_edit(before, change(before)), date.today().isoformat()
            )
            return embed(after, house) if _names(after) - _names(before) else after

        super().change(changed)

    def record(self, change: Change) -> None:
        """A change that the rules make, and put into the history themselves."""
        super().change(change)

    def _keep(self, form: PopoverForm) -> PopoverForm:
        super()._keep(form)
        self._forget_house()
        return form

    def _forget_house(self) -> None:
        vars(self).pop("house", None)


def _names(sheet: Character) -> set[str]:
    return {*used_skills(sheet), *sheet.weapons, *sheet.spells, *(item.spell for item in sheet.items)}
