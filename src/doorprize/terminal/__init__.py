"""Internal. Bytes in, bytes out: keys, screens and plain dialogue. Nothing here sleeps, reads or writes."""
