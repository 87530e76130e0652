"""What an installation keeps in files: its folders, its settings, house rules and the odds worked out for them."""
