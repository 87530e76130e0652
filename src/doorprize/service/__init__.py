"""The page's requests as plain functions, JSON in and out, over a hall that is handed in.

Nothing here loads a web library, a password hasher, a thread or a process. Slow work comes back as a `Job`.
"""
