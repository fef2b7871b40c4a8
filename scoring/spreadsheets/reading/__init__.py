"""Read a club's result sheet, without touching the database.

A file becomes a *grid* of text for each tab (`grids`), a grid a *table* of columns and rows (`table`).
Its *layout* is assigned by staff (`layout`) or worked out (`guessing`), and gives the *matches* (`matches`).
"""
