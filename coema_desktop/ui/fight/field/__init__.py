"""The field: where everybody stands, for the master and on the players' screen."""
