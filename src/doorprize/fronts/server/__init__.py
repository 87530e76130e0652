"""Internal. One process that serves the page, SSH and telnet."""
