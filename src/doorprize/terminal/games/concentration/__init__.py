"""Concentration in a terminal."""
