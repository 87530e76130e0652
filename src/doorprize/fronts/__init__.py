"""The ways in, which move bytes and notice hang-ups. Each has a folder, and they share the modules here."""
