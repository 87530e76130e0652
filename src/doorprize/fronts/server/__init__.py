"""The one process that serves the page, SSH and telnet."""
