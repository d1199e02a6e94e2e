"""The screens of a master’s preparation: encounters, the bestiary and house rules."""
