"""A language made from the extracted messages, in which no letter is an ASCII one."""

import re
from string import ascii_letters

import messages
from babel.messages.mofile import write_mo

_LETTERS = str.maketrans(ascii_letters, "åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ")
_KEPT = re.compile(r"(\{[^{}]*\}|</?[a-z]+>)")  # fields and tags


def pseudo_text(text):
    parts = _KEPT.split(text)
    return "".join(part if at % 2 else part.translate(_LETTERS) for at, part in enumerate(parts))


def write_catalogue(path):
    catalogue = messages.extract()
    for message in catalogue:
        if message.pluralizable:
            message.string = tuple(map(pseudo_text, message.id))
        elif message.id:
            message.string = pseudo_text(message.id)
    with path.open("wb") as file:
        write_mo(file, catalogue)
