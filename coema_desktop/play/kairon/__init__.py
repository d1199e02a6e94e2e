"""What Kairon brings to a library."""
