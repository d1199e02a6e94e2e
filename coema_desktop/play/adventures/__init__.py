"""Adventures: their scenes, their diary, and the file that carries one to another master."""
