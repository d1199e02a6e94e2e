"""What the games with freely typed sheets share in a library."""
