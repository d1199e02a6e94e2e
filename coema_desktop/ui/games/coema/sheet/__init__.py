"""The live sheet. Values read as text, and a click or Enter opens a small editor beside them."""
