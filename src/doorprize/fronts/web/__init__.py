"""Internal. The page, and the routes that it calls. Only /health and the page addresses are public."""
