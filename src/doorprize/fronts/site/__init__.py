"""Writes the page and its engine as plain files, for any static host."""
