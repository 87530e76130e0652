"""Starting a game and sitting at it. All that a front may do to a game goes through a `Sitting`."""
