"""The creatures that fights are filled from."""
