"""What CoeMa brings to a library."""
