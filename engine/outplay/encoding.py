"""Which encoding a text file was saved in."""

import codecs

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)

ADVICE = "save the file as UTF-8"


def detect(start: bytes) -> str:
    """The codec for a file that starts with these bytes: UTF-8 unless they show otherwise."""
    for mark, codec in _MARKS:
        if start.startswith(mark):
            return codec
    # Without a mark, UTF-16 gives itself away by the zero half of each ASCII character.
    even, odd = start[0:64:2].count(0), start[1:64:2].count(0)
    if max(even, odd) > len(start[:64]) // 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8-sig"
