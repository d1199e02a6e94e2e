"""What a mage learns. Each step goes into the sheet's history, and is one to undo."""

from collections.abc import Callable

from coema_desktop.i18n import _
from coema_desktop.play import characters
from coema_desktop.play.coema.campaign.interlude import today
from coema_desktop.play.coema.house.rules import embed, house_rules
from coema_desktop.play.desk import Desk
from coema_desktop.rules.coema.campaign.history import noted
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.magic import realms
from coema_desktop.rules.coema.spells import Realm, Spell
from coema_desktop.words.coema.names import realm_name, spell_name
from coema_desktop.words.speaker import refusing


def _learn(desk: Desk, id: int, deed: str, change: Callable[[Character], Character]) -> None:
    house = house_rules(desk)
    with refusing():
        characters.edit(desk, id, lambda s: noted(embed(change(s), house), "note", today(), text=deed), deed)


def open_realm(desk: Desk, id: int, realm: Realm) -> None:
    deed = _("New realm: {realm}").format(realm=realm_name(realm))
    _learn(desk, id, deed, lambda sheet: realms.with_realm(sheet, realm))


def learn_spell(desk: Desk, id: int, spell: Spell) -> None:
    deed = _("New spell: {spell}").format(spell=spell_name(spell.name))
    _learn(desk, id, deed, lambda sheet: realms.with_spell(sheet, spell))


def initiate(desk: Desk, id: int) -> None:
    _learn(desk, id, _("Initiation in summoning"), realms.initiated)


def unlearned_spells(desk: Desk, sheet: Character) -> list[Spell]:
    """Those of the sheet's realms first. Its own definition of a spell prevails over the house's."""
    spells = {spell.name: spell for spell in (*house_rules(desk).spells, *sheet.custom_spells)}
    unlearned = (spell for spell in spells.values() if spell.name not in sheet.spells)
    return sorted(unlearned, key=lambda spell: spell.realm not in sheet.realms)
