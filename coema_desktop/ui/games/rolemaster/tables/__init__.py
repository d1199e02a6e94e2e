"""The owner's own Rolemaster tables: listing, importing and previewing them."""
