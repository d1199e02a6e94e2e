"""The printed pages of Kairon."""
