"""What a CoeMa character can do from its sheet."""
