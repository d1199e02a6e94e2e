"""What the live sheet says to explain its numbers."""
