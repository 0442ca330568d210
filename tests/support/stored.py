"""Files of expected text, which are written once and from then on compared line by line."""

import gzip
from itertools import zip_longest

import pytest


def read_lines(path):
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    return data.decode().splitlines()


def write_new(path, lines):
    """Write a file that does not exist yet. If it does, this raises FileExistsError and leaves it alone."""
    data = "".join(f"{line}\n" for line in lines).encode()
    with path.open("xb") as file:
        file.write(gzip.compress(data, mtime=0) if path.suffix == ".gz" else data)


def assert_as_stored(path, lines):
    """Fail at the first line that differs from the file, and ask for no line after it."""
    pairs = zip_longest(read_lines(path), lines, fillvalue="(the text has ended)")
    for number, (stored, found) in enumerate(pairs, start=1):
        if stored != found:
            pytest.fail(f"{path}:{number} differs\nstored: {stored}\n found: {found}", pytrace=False)
