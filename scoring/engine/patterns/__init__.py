"""Patterns say, as data, which tiles earn an item. `docs/patterns.md` describes the notation.

A *pattern* is a few conditions on a hand. A *part* of one asks for a group, such as "closed pung 2A".
A *letter* stands for a suit or a number, and a *binding* gives every letter of a pattern a value.
A *special shape* is a pattern that makes a win of tiles that are not four melds and a pair.
"""
