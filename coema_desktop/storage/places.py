"""Where a record stands. These are apart from the tables, which take long to load."""

LIVE, BINNED, DISCARDED = "live", "binned", "discarded"
