"""Standings, computed afresh from the results in exact arithmetic.

A *line* is a group of scores with the same finish, added up by the database (`queries`). A *record* is all of
a player's or a team's lines, and the season's `formula` turns it into points. A *metric* is one figure of a
record. `ranking` sorts by points and then by the metrics that the season chose from `tie_breaks`.
"""
