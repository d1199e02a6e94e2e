"""CoeMa Desktop: characters, printed sheets and fights for SiR Diper CoeMa."""

from coema_desktop import old_names

__version__ = "0.2.0"

old_names.install()
