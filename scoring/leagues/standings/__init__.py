"""Standings, computed afresh from the results in exact arithmetic.

A *line* is some like scores, added up by the database. A *record* is all of a player's or a team's lines.
A *metric* is one figure of a record, and the standings sort by an ordered list of metrics.
"""
