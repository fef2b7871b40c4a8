"""Who sits with whom: the social golfer problem, in plain Python.

Players are numbers. A *round* seats them at tables of four, East first, and whoever is left over
*sits out*. A *repeat* is a meeting of two players after their first.
"""
