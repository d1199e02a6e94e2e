"""What the readers and writers of PDFs and portraits have to say."""

from datetime import datetime

from coema_desktop.i18n import _


def printed_on(when: datetime) -> str:
    parts = {"year": when.year, "month": f"{when:%m}", "day": f"{when:%d}"}
    return _("printed {year}-{month}-{day}").format(**parts)


def not_a_picture() -> str:
    return _("This file is not a picture that can be read. Try a JPEG or a PNG.")


def picture_too_large(megapixels: int) -> str:
    return _("This picture is too large: the limit is {megapixels} megapixels.").format(megapixels=megapixels)


def pdf_damaged() -> str:
    return _("This PDF is damaged and cannot be read.")


def pdf_locked() -> str:
    return _("This PDF is protected by a password. Use the file just as CoeMa Desktop saved it.")


def pdf_without_character() -> str:
    return _(
        "This PDF carries no character. Only a character sheet saved by CoeMa Desktop does: "
        "an empty sheet, a scan or a copy made with “Print to PDF” does not."
    )


def pdf_data_damaged() -> str:
    return _("The character attached to this PDF is damaged.")


def pdf_too_large(megabytes: int) -> str:
    return _("The data attached to this PDF is larger than {megabytes} MB.").format(megabytes=megabytes)


def pdf_fields_changed() -> str:
    return _(
        "The form fields of this PDF were changed after it was saved. Those changes were not read: "
        "the character is as it was printed."
    )
