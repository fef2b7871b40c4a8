"""Hands given as tiles.

A *tile* is one of the 34 kinds, a flower or a season. A *group* is tiles that belong together: a pair,
or a *meld*, which is a chow or a *set* (a pung or a kong). A *reading* is one way to see a hand as groups.
"""
