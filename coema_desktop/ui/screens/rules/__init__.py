"""The rules reference: a screen to browse, and a dialog for a quick look in mid-fight."""
