"""The web front: it serves the page's files, and carries the page's requests to the service."""
