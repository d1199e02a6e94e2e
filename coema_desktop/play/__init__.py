"""What a user does, as named operations that can be undone."""
