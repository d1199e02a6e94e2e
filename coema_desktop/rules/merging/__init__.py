"""Two copies of a sheet made into one, from the version that they both came from."""
