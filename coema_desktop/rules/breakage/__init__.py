"""Item breakage: optional house rules, for any rule set, on what a figure's belongings survive."""
