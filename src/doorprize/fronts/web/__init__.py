"""Internal. The page, and the routes that it calls. docs/data.md says which stay compatible."""
