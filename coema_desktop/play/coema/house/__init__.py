"""The master's own races, professions, skills, weapons and spells."""
