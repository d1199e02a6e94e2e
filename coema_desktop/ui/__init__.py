"""The window."""

import builtins

import PySide6.QtCore  # noqa: F401

# For its `__feature__` switches, which we never use, PySide reads and keeps the source of every module
# imported after it. That would cost a tenth of a second and 25 MiB.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
