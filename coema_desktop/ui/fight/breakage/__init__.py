"""Item breakage in the window: the check, a figure's belongings, and the tables."""
