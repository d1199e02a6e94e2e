"""An adventure: its scenes, its people and its diary."""
