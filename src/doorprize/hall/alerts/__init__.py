"""Alerts to browsers whose page is closed: who has asked for them, and which are owed. Nothing here sends any."""
