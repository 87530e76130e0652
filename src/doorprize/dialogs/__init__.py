"""Every menu, form and wait, as data. It names no game and no front.

A front asks `routes.show` for the dialog at an address and draws it. When the player presses one of its buttons, the
front calls `routes.submit` with the values that are on the screen, and does what the answer says. Nothing is held
here between those calls.
"""
