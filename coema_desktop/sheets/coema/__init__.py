"""The layout of CoeMa's pages."""
