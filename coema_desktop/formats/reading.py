"""Opens whatever file a user names."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from coema_desktop.errors import UserError
from coema_desktop.formats import json_text, limits
from coema_desktop.formats.adventures import AdventureFile, read_adventure
from coema_desktop.formats.codec import Json, Reading
from coema_desktop.formats.documents import ADVENTURE, CHARACTER, ENCOUNTER, HOUSE, open_envelope
from coema_desktop.formats.encounters import EncounterFile, read_encounter
from coema_desktop.formats.files import is_zip, read_bytes
from coema_desktop.formats.pictures import IMAGE_SUFFIXES, VTT_SUFFIXES
from coema_desktop.formats.place import Place
from coema_desktop.i18n import _
from coema_desktop.picture_ids import ids_within
from coema_desktop.rules.registry import DEFAULT_SYSTEM
from coema_desktop.rules.sheet import Sheet

if TYPE_CHECKING:
    from coema_desktop.formats.zipped import Zipped


class Contents(NamedTuple):
    place: Place
    items: list[Sheet | EncounterFile]  # a PDF may hold a whole party
    warnings: list[str]
    houses: list[Json]  # house rules, which make sense only beside a library's own
    pictures: frozenset[str] = frozenset()  # the ids that it names
    zipped: "Zipped | None" = None  # where those are, if it came as a ZIP
    adventures: tuple[AdventureFile, ...] = ()

    def picture(self, id: str) -> bytes:
        if not (self.zipped and id in self.zipped):
            raise self.place.error(_("a picture that it names was not with it"))
        return self.zipped.picture(id)

    def sheets(self) -> list[Sheet]:
        self._refuse_others()
        sheets = [item for item in self.items if isinstance(item, Sheet)]
        if len(sheets) < len(self.items):
            raise self.place.error(_("this is an encounter, and a character is needed"))
        return sheets

    def encounter(self) -> EncounterFile:
        self._refuse_others()
        if not isinstance(self.items[0], EncounterFile):
            raise self.place.error(_("this is a character, and an encounter is needed"))
        if len(self.items) > 1:
            raise self.place.error(_("one encounter is needed, and this file has several entries"))
        return self.items[0]

    def _refuse_others(self) -> None:
        if self.adventures:
            raise self.place.error(_("this is an adventure, which can be imported or printed as a booklet"))
        if self.houses:
            raise self.place.error(_("these are house rules, which can only be imported"))


def read_file(path: Path) -> Contents:
    if path.suffix.lower() in (*IMAGE_SUFFIXES, *VTT_SUFFIXES):
        message = _("this is a picture: drop it on the field of a fight, or add it to a scene as a handout")
        raise Place(str(path)).error(message)
    if is_zip(path):
        from coema_desktop.formats.zipped import Zipped

        zipped = Zipped(path)
        return _read_json(zipped.document, Place(str(path)))._replace(zipped=zipped)
    place, data = Place(str(path)), read_bytes(path)
    if not data.lstrip().startswith(b"%PDF-"):
        return _read_json(data, place)
    return _read_pdf(data, place)


def _read_pdf(data: bytes, place: Place) -> Contents:
    from coema_desktop.formats.filled import PrintedForm, with_answers
    from coema_desktop.formats.pdf import read_printout
    from coema_desktop.words.printing import messages

    try:
        printout = read_printout(data)
    except UserError as error:
        raise place.error(str(error)) from None
    for document in printout.documents:
        limits.check_value(document, place)
    contents = read_documents(printout.documents, place)
    if printout.form:
        form = Reading(DEFAULT_SYSTEM).read(PrintedForm, printout.form, place)
        sheets, warnings = with_answers(contents.sheets(), form, printout.values)
        contents.items[:] = sheets
    else:
        warnings = [messages.pdf_fields_changed()] if printout.changed else []
    if not (contents.items or contents.houses):
        raise place.error(messages.pdf_without_character())
    contents.warnings.extend(map(place.say, warnings))
    return contents


def _read_json(data: bytes, place: Place) -> Contents:
    value = json_text.parse(data, place)
    contents = read_documents(value if value and isinstance(value, list) else [value], place)
    return contents._replace(pictures=frozenset(ids_within(value)))


def read_documents(documents: list[Any], place: Place) -> Contents:
    contents = Contents(place, [], [], [])
    for document in documents:
        envelope = open_envelope(document, place, (CHARACTER, ENCOUNTER, HOUSE, ADVENTURE))
        reading = Reading(envelope.system, contents.warnings)
        if envelope.format == CHARACTER:
            contents.items.append(reading.read(Sheet, envelope.body, place))
        elif envelope.format == HOUSE:
            contents.houses.append(document)
        elif envelope.format == ADVENTURE:
            adventure = read_adventure(envelope.body, place, reading)
            contents.houses.extend([adventure.house] if adventure.house else [])
            contents = contents._replace(adventures=(*contents.adventures, adventure))
        else:
            contents.items.append(read_encounter(envelope.body, place, reading))
    return contents
