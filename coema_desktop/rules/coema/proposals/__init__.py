"""What a CoeMa figure would sensibly do, by rules of thumb that a forecast can afford."""
