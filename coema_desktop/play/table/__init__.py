"""What a table needs worked out from a fight: likely choices, luck, and what the players may see."""
