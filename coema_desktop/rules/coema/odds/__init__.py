"""CoeMa's exact odds, and what the window makes of them. Any action's are `rules.odds.odds_of`."""
