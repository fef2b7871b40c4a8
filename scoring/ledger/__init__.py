"""Works out a match from its entries, in plain Python. It knows players and payments, and nothing of hands.

A *position* is a place in the starting order, 0 for whoever began as East. Totals belong to positions,
so they survive a substitution. A *chair* is a place in the first deal's line: the deal moves from chair
to chair, and players keep their chairs unless they swap. The first four in line have *seats*, East to
North, and any others wait.
"""
