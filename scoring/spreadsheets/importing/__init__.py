"""Plans, previews and stores the import of a parsed spreadsheet into a season."""
