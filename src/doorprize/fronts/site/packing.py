"""Packs a site's large files so that they are small on any host, and need no particular type from it.

Each is gzipped, and the browser unpacks it. Their names end in ".bin", which every host serves as it is.
"""

import gzip
import io
import json
import zipfile

Files = dict[str, bytes]  # by their paths within a folder or an archive

LEVEL = 6  # The highest level takes three times as long, to save one byte in a hundred.


def packed(data: bytes) -> bytes:
    """Compress one file. The same data always gives the same bytes."""
    return gzip.compress(data, LEVEL, mtime=0)


def packed_archive(files: Files) -> bytes:
    """Compress many files as one, which comes out smaller than compressing each.

    The first line lists their names and sizes, as JSON. Their bytes follow, in that order.
    """
    names = sorted(files)
    listing = json.dumps([(name, len(files[name])) for name in names])
    return packed(listing.encode() + b"\n" + b"".join(files[name] for name in names))


def unzipped(data: bytes) -> Files:
    """Read all the files in a zip."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {entry.filename: archive.read(entry) for entry in archive.infolist() if not entry.is_dir()}
