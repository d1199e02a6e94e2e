"""The games, as pure Python: no Qt, SQL, files or translated text."""
