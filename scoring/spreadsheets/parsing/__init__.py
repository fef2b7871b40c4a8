"""Turns a club's spreadsheet into matches, without touching the database. Start at `spreadsheet`.

Each worksheet becomes a *grid* of text (`grids`). Without its titles and totals, a grid is a *data table*
(`data_table`). Its *layout* says which column holds what, and is chosen by staff (`layout`) or worked out
(`guessing`). The layout then gives the matches (`matches`).
"""
