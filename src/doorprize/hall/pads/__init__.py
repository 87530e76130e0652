"""Score pads from one week to the next: families, their standings, and the sheet as a file."""
