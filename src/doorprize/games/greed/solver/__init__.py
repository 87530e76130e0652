"""The solver: the exact chance of winning Greed from every position. It needs NumPy, so it is imported late.

docs/solver.md explains the method. These words are used throughout:

- A *step* is 50 points, and a *level* is a turn's total in steps.
- A *hand* is what is about to be thrown, and an *option* is a keep: its steps, and the hand that it leaves.
- The *worth* of anything is the chance of winning after it, for the player whose turn it is.
- A *sweep* works a turn out backwards, level by level, from its highest total down to 0.
- Many turns are swept side by side, each at its own scores. Each has one *lane*: a column of the arrays.

`layout` arranges the arithmetic of one level, and `sweep` or `compiled` runs it. `turns` feeds them thousands of
turns at a time for `solve` or `penalty`, which fill in a `Solution`. `library` stores and loads it.
"""
