"""Word ladders: a zero-copy word graph, a solver and fair puzzles.

>>> Index.english().ladder("lead", "gold")
['lead', 'load', 'goad', 'gold']

Built-in English is from SCOWL, and includes The UK Advanced Cryptics Dictionary, copyright (c) J Ross Beresford
1993-1999. The notices of all its sources are in this distribution's licenses folder.
"""

from ._changeling import Error, Index, UnknownWordError, __version__, is_move

__all__ = ["Error", "Index", "UnknownWordError", "__version__", "is_move"]
