"""From bytes to text, however it was saved, and as soon as it arrives."""

import codecs
import json
from collections.abc import Iterable, Iterator
from io import BufferedIOBase, IncrementalNewlineDecoder

from patiently.core.errors import InputError

_CHUNK = 1 << 16


def decoded(stream: BufferedIOBase) -> Iterator[str]:
    """The text of a stream in UTF-8, UTF-16 or UTF-32, in pieces, with every line end as LF."""
    head = stream.read1(_CHUNK)
    head += stream.read(max(0, 4 - len(head)))  # what detect_encoding needs
    # A note saved in an old code page must not cost anyone their game.
    characters = codecs.getincrementaldecoder(json.detect_encoding(head))(errors="replace")
    decoder = IncrementalNewlineDecoder(characters, translate=True)
    text = decoder.decode(head)
    if "\0" in text and '"game"' not in text:
        raise InputError("not a text file")
    yield text
    while chunk := stream.read1(_CHUNK):
        yield decoder.decode(chunk)
    yield decoder.decode(b"", final=True)


def split_lines(pieces: Iterable[str], longest: int) -> Iterator[str]:
    r"""The lines of a text. One that grows too long is the last, and is not read to its end.

    >>> list(split_lines(["a", "\nb\ntoo lo", "ng\nc"], longest=3))
    ['a', 'b', 'too lo']
    """
    rest = ""
    for piece in pieces:
        *lines, rest = (rest + piece).split("\n")
        yield from lines
        if len(rest) > longest:
            break
    if rest:
        yield rest
