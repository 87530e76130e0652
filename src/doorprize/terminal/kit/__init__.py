"""What screens are made of: keys from bytes, a canvas, and bytes from a canvas."""
