"""An export with pictures: a ZIP of one JSON file and `pictures/ID`. Nothing is ever unpacked by its name."""

import contextlib
import io
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath

from coema_desktop.formats import pictures
from coema_desktop.formats.limits import MEGABYTE, MOST_BYTES
from coema_desktop.formats.place import Place
from coema_desktop.i18n import _
from coema_desktop.picture_ids import id_of, is_id

MOST_ZIP_BYTES = 500 * MEGABYTE  # packed, and unpacked too
MOST_MEMBERS = 1000
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # Python unpacks the others without a bound


def write_zip(name: str, document: bytes, files: Iterable[tuple[str, bytes]], place: Place) -> bytes:
    buffer, size = io.BytesIO(), len(document)
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(_member(name), document, zipfile.ZIP_DEFLATED)
        for number, (id, data) in enumerate(files, 2):
            size += len(data)
            _check_size(size + MEGABYTE, number, place)  # with room for the ZIP's own directory
            archive.writestr(_member(f"pictures/{id}"), data)
    return buffer.getvalue()


def _member(name: str) -> zipfile.ZipInfo:
    member = zipfile.ZipInfo(name)  # with no date, so the same content makes the same file
    member.external_attr = 0o644 << 16
    return member


class Zipped:
    """Its pictures are read only when they are asked for, which most commands never do."""

    def __init__(self, path: Path) -> None:
        self._path, self._place = path, Place(str(path))
        with self._opened() as archive:
            members = archive.infolist()
            _check_size(sum(member.file_size for member in members), len(members), self._place)
            named = [(PurePosixPath(each.filename.replace("\\", "/")).name, each) for each in members]
            self._pictures = {name: each for name, each in named if is_id(name)}
            # Packed again on a Mac, each file has a twin whose name begins with a dot.
            texts = [each for name, each in named if name.lower().endswith(".json") and name[0] != "."]
            if len(texts) != 1:
                message = _("this zip archive or office document is no CoeMa export: that has one JSON file")
                raise self._place.error(message)
            self.document = self._read(archive, texts[0], MOST_BYTES)

    def __contains__(self, id: str) -> bool:
        return id in self._pictures

    def picture(self, id: str) -> bytes:
        with self._opened() as archive:
            data = self._read(archive, self._pictures[id], pictures.KEPT_BYTES)
        place = Place(f"{self._path}: {id}")
        if id_of(data) != id:
            raise place.error(_("this picture was changed or damaged after the export"))
        pictures.check_kept(data, place)
        return data

    def _read(self, archive: zipfile.ZipFile, member: zipfile.ZipInfo, most: int) -> bytes:
        if member.flag_bits & 1 or member.compress_type not in _METHODS:
            raise self._place.error(_("this zip archive has a password or an unusual compression"))
        if member.file_size > most:
            message = _("{file}: larger than the limit of {most} MB")
            raise self._place.error(message.format(file=member.filename, most=most // MEGABYTE))
        with archive.open(member) as file:
            return file.read(member.file_size + 1)  # a member that lies about its size fails its checksum

    @contextlib.contextmanager
    def _opened(self) -> Iterator[zipfile.ZipFile]:
        try:
            with _Bounded(self._path) as file:
                _check_size(self._path.stat().st_size, 0, self._place)
                with zipfile.ZipFile(file) as archive:
                    yield archive
        except (zipfile.BadZipFile, zlib.error, OSError, EOFError, ValueError, NotImplementedError):
            raise self._place.error(_("this zip archive is damaged, or was cut short")) from None


class _Bounded(io.BufferedReader):
    """Refuses a directory of a million members before `zipfile` spends seconds on listing it."""

    def __init__(self, path: Path) -> None:
        super().__init__(io.FileIO(path))
        self._place = Place(str(path))

    def read(self, size: int | None = -1) -> bytes:
        data = super().read(size)
        if data.startswith(b"PK\x01\x02"):
            _check_size(0, data.count(b"PK\x01\x02"), self._place)
        return data


def _check_size(size: int, members: int, place: Place) -> None:
    if size > MOST_ZIP_BYTES or members > MOST_MEMBERS:
        message = _("beyond the limit for a zip archive: {most} MB, packed or unpacked, and {files} files")
        raise place.error(message.format(most=MOST_ZIP_BYTES // MEGABYTE, files=MOST_MEMBERS))
