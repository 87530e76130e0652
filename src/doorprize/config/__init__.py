"""Internal. What an installation keeps in files: its folders, its settings, house rules and solved games."""
