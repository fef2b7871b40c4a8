"""Staff teach Parlour a hand: they tap an example, and loosen it by plain choices.

A *row* is one group of the example, or some loose tiles, with how far it has been loosened. The *choices* are
the rows and the conditions on the whole hand. They spell a pattern, which can be turned back into them.
"""
