"""Imports results from a club's spreadsheets, and exports a season's.

`parsing` turns a file into matches, `importing` stores them, and `exporting` writes files. To add an export,
add an entry to `REPORTS` in `exporting/reports.py`.
"""
