"""The players' screen, for a TV or a projector."""
