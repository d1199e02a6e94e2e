"""Characters and encounters going in and out of the library as files."""
