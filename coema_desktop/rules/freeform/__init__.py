"""What the rule sets share whose sheets are typed in freely, with one pool of hit points."""
