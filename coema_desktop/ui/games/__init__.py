"""Each game's own part of the window, in a folder with its id. `freeform` is a base for several."""
