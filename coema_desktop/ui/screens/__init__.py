"""One folder for each section of the rail. They reach a game only through the loader."""
