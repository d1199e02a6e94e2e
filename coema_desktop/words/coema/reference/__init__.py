"""The rules of SiR Diper CoeMa, in our words. Tables are read from the code that plays them."""

from coema_desktop.words.coema.reference import campaign, characters, combat, magic, melee, rolls
from coema_desktop.words.reference.topics import Book, compile_book


def book() -> Book:
    modules = (characters, rolls, combat, melee, magic, campaign)
    return compile_book("coema", "SiR Diper CoeMa", *(module.chapter() for module in modules))
