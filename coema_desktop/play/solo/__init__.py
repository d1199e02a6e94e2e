"""Playing from one sheet, in a fight that is run elsewhere."""
