"""Our four tables, and the damage factors."""

from coema_desktop.i18n import _
from coema_desktop.rules.breakage_tables import HARMS, Tables
from coema_desktop.rules.registry import SYSTEMS
from coema_desktop.words.breakage.names import (
    armour_kind_name,
    container_name,
    harm_name,
    location_name,
    substance_name,
)
from coema_desktop.words.common import system_name
from coema_desktop.words.numbers import number
from coema_desktop.words.reference.topics import Chapter, Table, Topic, ours


def chapter() -> Chapter:
    tables = Tables()
    return Chapter(_("Breakage tables"), [_materials(tables), _others(tables), _factors(tables)])


def _materials(tables: Tables) -> Topic:
    rows = [[substance_name(m.name), *(str(m.goal(harm) or "–") for harm in HARMS)] for m in tables.materials]
    return Topic(
        "breakage.materials",
        _("Base saves"),
        Table([_("Material"), *map(harm_name, HARMS)], rows),
        ours(
            _(
                "The source’s base saves are lost, so these are ours, with glass and pottery as the "
                "fragile materials. Each encounter can change them under Breakage tables."
            )
        ),
    )


def _others(tables: Tables) -> Topic:
    die = tables.location_die
    faces = {
        spot.name: (die.index(spot.name) + 1, die.index(spot.name) + spot.faces) for spot in tables.locations
    }
    locations = [("–".join(map(str, dict.fromkeys(span))), location_name(id)) for id, span in faces.items()]
    containers = [
        (
            container_name(c.name),
            substance_name(c.material),
            _("Watertight") if c.watertight else f"{c.seepage}%",
        )
        for c in tables.containers
    ]
    armours = [(armour_kind_name(a.name), substance_name(a.material), str(a.points)) for a in tables.armours]
    return Topic(
        "breakage.tables",
        _("Locations, containers and armour"),
        Table([f"d{len(die)}", _("Location on the body")], locations),
        Table([_("Container"), _("Material"), _("Seepage")], containers),
        Table([_("Armour"), _("Material"), _("Points")], armours),
        ours(
            _(
                "These three tables are lost too, and ours can be changed in the same way. Armour’s own "
                "save is d20 + its magic bonus ≥ {goal}."
            ).format(goal=tables.own_save)
        ),
    )


def _factors(tables: Tables) -> Topic:
    return Topic(
        "breakage.factors",
        _("Damage factors"),
        Table(
            [_("Rule set"), _("Factor")],
            [(system_name(id), f"× {number(tables.factor(id))}") for id in SYSTEMS],
        ),
        ours(
            _(
                "The thresholds and armour points are on the scale of AD&D. A rule set’s damage is "
                "multiplied by its factor, which can be changed, and rounded down."
            )
        ),
        ours(
            _(
                "In CoeMa an option, which a new encounter has on, doubles the factor for an area effect. "
                "The book’s fireball then calls for saves."
            )
        ),
    )
