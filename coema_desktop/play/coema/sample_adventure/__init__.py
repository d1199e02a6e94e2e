"""“The silent bell”, our own sample adventure."""
