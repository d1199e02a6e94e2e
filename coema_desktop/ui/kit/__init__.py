"""What screens, dialogs and games share: the host, record lists, the sheet's page, popovers and menus."""
