"""The first step of start-up, before the window's own modules are imported."""

import builtins


def drop_pyside_import_hook() -> None:
    """For its `__feature__` switches, which we never use, PySide keeps the source of each later import.

    That would cost a tenth of a second and 25 MiB.
    """
    import PySide6.QtCore  # noqa: F401 (it sets the hook)

    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
