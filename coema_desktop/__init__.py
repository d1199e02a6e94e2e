"""CoeMa Desktop: characters, printed sheets and fights for SiR Diper CoeMa."""

__version__ = "0.1.0"
