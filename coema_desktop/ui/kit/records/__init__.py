"""A searchable list of the library's records, and the sheet of the chosen one."""

LIST_WIDTH = 236  # here, since the window needs it before the lists are loaded
