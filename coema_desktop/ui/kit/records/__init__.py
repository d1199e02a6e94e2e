"""A searchable list of the library's records, and the sheet of the chosen one."""
