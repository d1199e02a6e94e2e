"""What a master gets ready before the evening: house rules, creatures and who joins a fight."""
