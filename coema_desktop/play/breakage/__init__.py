"""Item breakage in a library."""
