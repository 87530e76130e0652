"""Web Push: sending the hall's alerts to browsers, by way of their makers' push services."""
