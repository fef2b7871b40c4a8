"""Draws who sits with whom, which is the social golfer problem. It uses no Django. Start at `plans`.

Players are numbers. A *round* seats them at tables, East first, and whoever is left over *sits out*.
A table seats four unless the round's *layout* says three or five.
A *repeat* is a meeting of two players after their first.
"""
