"""The score pad's dialogs: choosing a family, setting up a game, and changing the table in the middle of one."""
