"""Seasons, results, standings and ratings.

A *result* is how one match ended, whether it was played on a tablet, on paper or in an old spreadsheet.
It has a *score* for each player: what they gained or lost. A *season* of a *league* gathers results, and
its *standings* rank the players by *points*. A result in no season is a *friendly*.
"""
