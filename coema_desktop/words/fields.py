"""The fields of every rule set's sheets, by name."""

from coema_desktop.i18n import N_
from coema_desktop.words.game import NamesOfAllGames, words_of

field_name = NamesOfAllGames(
    lambda game: words_of(game).fields,
    name=N_("Name"),
    kind=N_("Kind"),
    notes=N_("Notes"),
    private_notes=N_("Private notes"),
    count=N_("Quantity"),
    bonus=N_("Bonus"),
    category=N_("Category"),
    material=N_("Material"),
    location=N_("Where it is carried"),
    inside=N_("Inside"),
    container=N_("Container"),
    xp=N_("Value"),
    dull=N_("Blunted"),
    points=N_("Points"),
    broken=N_("Broken"),
    was=N_("Before it broke"),
    portrait=N_("Portrait"),
    portrait_crop=N_("Crop of the portrait"),
    belongings=N_("State of the equipment"),
    extra=N_("Unknown keys"),
)


def fields_in_words(ids: str) -> str:
    """From ids between commas, as an event holds them."""
    return ", ".join(field_name(id).lower() for id in ids.split(",") if id not in ("", "uid")) or "—"
