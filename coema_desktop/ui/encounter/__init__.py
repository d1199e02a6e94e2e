"""The fight screen, for any rule set. What a rule set adds to it is in `plug`."""
