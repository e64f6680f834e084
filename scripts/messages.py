"""Extract the messages to translate, or compile their translations.

python scripts/messages.py extract patiently.pot
python scripts/messages.py compile

A translation is src/patiently/text/locale/LANGUAGE/LC_MESSAGES/patiently.po. Start one from the
template with `pybabel init`, and keep it current with `pybabel update`.
"""

import argparse
import sys
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from patiently import __version__
from patiently.core.translation import CATALOGUES, DOMAIN
from patiently.text.help.markdown import page_messages

PACKAGE = Path(__file__).resolve().parent.parent / "src" / "patiently"


def extract() -> Catalog:
    """Every message of the source and of the help pages."""
    template = Catalog(
        project="Patiently", version=__version__, copyright_holder="The Patiently authors"
    )
    for path in sorted(PACKAGE.rglob("*.py")):
        name = path.relative_to(PACKAGE).as_posix()
        if "core.translation" in path.read_text(encoding="utf-8") or name == "core/translation.py":
            for line, message, comments, context in extract_from_file(
                "python",
                path,
                keywords={"tr": (1,), "trn": (1, 2), "trc": ((1, "c"), 2)},
                comment_tags=["Translators:"],
            ):
                template.add(message, None, [(name, line)], auto_comments=comments, context=context)
    for path in sorted(PACKAGE.rglob("*.md")):
        for line, message in page_messages(path.read_text(encoding="utf-8")):
            template.add(message, None, [(path.relative_to(PACKAGE).as_posix(), line)])
    for entry in template:
        entry.flags.discard("python-format")  # Babel takes "50% of" for a % field
    return template


def fields(*texts: str) -> set[str]:
    return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name is not None}


def compile_catalogue(source: Path) -> None:
    """Raises ValueError for a translation that `str.format` could not fill."""
    with source.open("rb") as file:
        catalogue = read_po(file, abort_invalid=True)
    for message in catalogue:
        if message.id and not message.fuzzy:
            _check_fields(message)
    with source.with_suffix(".mo").open("wb") as file:
        write_mo(file, catalogue)


def _check_fields(message: Message) -> None:
    english, translated = (
        [forms] if isinstance(forms, str) else forms or () for forms in (message.id, message.string)
    )
    try:
        unknown = fields(*translated) - fields(*english) - ({"count"} if english[1:] else set())
    except ValueError as error:
        raise ValueError(f"line {message.lineno}: {error}") from None
    if unknown:
        raise ValueError(f"line {message.lineno}: the message has no field {{{min(unknown)}}}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Extract messages, or compile translations.")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("extract", help="write the template").add_argument("template", type=Path)
    commands.add_parser("compile", help="compile every translation, beside its .po file")
    arguments = parser.parse_args()
    if arguments.command == "extract":
        with arguments.template.open("wb") as file:
            write_po(file, extract(), width=100)
        return
    for source in sorted(CATALOGUES.glob(f"*/LC_MESSAGES/{DOMAIN}.po")):
        try:
            compile_catalogue(source)
        except (ValueError, PoFileError) as error:
            sys.exit(f"{source}: {error}")


if __name__ == "__main__":
    main()
