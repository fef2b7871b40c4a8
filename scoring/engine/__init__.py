"""Shanghai scoring in plain Python: tiles → items → score → payments, and whether the dealer stays.

A *match* is one table's game of several *deals*. In each deal each player has a *hand*. A hand
has *points* and *fan*, from *items*: sets, flowers and yaku. Its *score* decides the *payments*.

Values are frozen, amounts are integers, and results are keys and numbers: pages put them into words.
"""
