"""Internal. What the menus and forms offer, said once for the full screen and for typed lines."""
