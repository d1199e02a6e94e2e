"""What the PDF reader, the portrait reader and `coema sheet` have to say."""

from coema_desktop.i18n import _


def not_a_picture() -> str:
    return _("This file is not a picture that can be read. Try a JPEG or a PNG.")


def picture_too_large(megapixels: int) -> str:
    return _("This picture is too large: the limit is {megapixels} megapixels.").format(megapixels=megapixels)
