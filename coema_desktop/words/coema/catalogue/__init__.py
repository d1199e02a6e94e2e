"""The names of our example races, professions and creatures, and house rules in a line."""
