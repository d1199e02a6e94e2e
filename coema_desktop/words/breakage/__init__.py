"""Words for item breakage."""
