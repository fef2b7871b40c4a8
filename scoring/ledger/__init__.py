"""A match as a pure fold of its entries.

A *position* is a place in the starting order, 0 for whoever began as East. Totals belong to positions,
so they survive a substitution. A *chair* is where the first East, South, West or North sat: the winds
move round the chairs, and the players stay in theirs unless a swap says otherwise.
"""
