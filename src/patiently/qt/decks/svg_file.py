"""Reading an SVG file, plain or compressed."""

import gzip
import io
import json
import re
import stat
import zlib
from contextlib import suppress
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers import expat

from patiently.core.translation import tr

# KDE's largest deck unpacks to 11 MiB.
MAX_BYTES = 32 << 20
MAX_TAGS = 500_000

_GZIP = b"\x1f\x8b"
_UNFINISHED = {
    expat.errors.codes[message]
    for message in (
        expat.errors.XML_ERROR_NO_ELEMENTS,
        expat.errors.XML_ERROR_UNCLOSED_TOKEN,
        expat.errors.XML_ERROR_PARTIAL_CHAR,
        expat.errors.XML_ERROR_UNCLOSED_CDATA_SECTION,
    )
}


class DeckError(Exception):
    """What is wrong with a deck: a translated message, whose field `file` is yet to be filled."""

    def __init__(self, message: str, **fields: object) -> None:
        super().__init__(message)
        self.message, self.fields = message, fields


def read_svg(path: Path) -> Element:
    data = _contents(path)
    if data.startswith(_GZIP):
        data = _unpacked(data)
    if len(data) > MAX_BYTES:
        raise DeckError(
            tr("The deck {file} is too large: the limit is {limit} MiB, unpacked"),
            limit=MAX_BYTES >> 20,
        )
    if data.count(b"<") > MAX_TAGS:
        raise DeckError(
            tr("The deck {file} is too large: the limit is {limit:,} tags"), limit=MAX_TAGS
        )
    root = _parsed(_decoded(data))
    if root.tag.rpartition("}")[2] != "svg":
        raise DeckError(tr("The deck {file} is not an SVG picture"))
    return root


def _contents(path: Path) -> bytes:
    try:
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise DeckError(tr("The deck {file} is not a file"))
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        message = tr("The deck {file} is missing: it may have been moved, deleted or uninstalled")
        raise DeckError(message) from None
    except OSError as error:
        reason = (error.strerror or str(error)).lower()
        raise DeckError(tr("The deck {file} cannot be read: {reason}"), reason=reason) from None


def _unpacked(data: bytes) -> bytes:
    if len(data) > MAX_BYTES:
        return data
    try:
        return gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_BYTES + 1)
    except EOFError:
        raise DeckError(
            tr("The deck {file} is cut short: its compressed data ends early")
        ) from None
    except (OSError, zlib.error):
        raise DeckError(tr("The deck {file} is damaged: its compressed data is corrupt")) from None


def _decoded(data: bytes) -> str:
    """Editors change a file's encoding without changing what it declares."""
    encoding = json.detect_encoding(data)  # by its byte-order mark, or its zeros
    try:
        return data.decode(encoding, "strict" if encoding == "utf-8" else "replace")
    except UnicodeDecodeError:
        declared = re.search(rb"""encoding=["'](?!(?i:utf))([\w-]+)""", data[:200])
        with suppress(LookupError, ValueError):
            return data.decode(declared[1].decode() if declared else "cp1252")
        return data.decode("latin-1")


def _parsed(text: str) -> Element:
    # XML allows nothing before its declaration, but a pasted file often has a blank line.
    if not (trimmed := text.lstrip()):
        raise DeckError(tr("The deck {file} is empty"))
    try:
        return ElementTree.fromstring(trimmed)
    except ElementTree.ParseError as error:
        if "<svg" not in trimmed:
            raise DeckError(tr("The deck {file} is not an SVG picture")) from None
        if error.code in _UNFINISHED:
            raise DeckError(
                tr("The deck {file} is cut short: it ends in the middle of the picture")
            ) from None
        line = error.position[0] + text.count("\n", 0, len(text) - len(trimmed))
        message = tr("The deck {file} is damaged at line {line}: {reason}")
        raise DeckError(message, line=line, reason=expat.ErrorString(error.code)) from None
