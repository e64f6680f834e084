"""Rewrites what QtSvg draws wrongly as what it draws well, and refuses what would hang it."""

import os
import re
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from patiently.core.errors import quoted
from patiently.core.translation import tr
from patiently.qt.decks.svg_file import MAX_TAGS, DeckError

_ById = dict[str | None, Element]

_SVG = "{http://www.w3.org/2000/svg}"
_XLINK = "http://www.w3.org/1999/xlink"
_LINK = f"{{{_XLINK}}}href"
_MAX_DEPTH = 100
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_ALIGNMENTS = {"Min": 0.0, "Mid": 0.5, "Max": 1.0}

# Qt finds a link by this very prefix.
ElementTree.register_namespace("xlink", _XLINK)


def repaired(root: Element, folder: Path) -> bytes:
    """The picture, whose file is in folder."""
    by_id = {each.get("id"): each for each in root.iter()}
    for each in root.iter():
        each.tag = each.tag.removeprefix(_SVG)
        if "href" in each.attrib:
            each.set(_LINK, each.attrib.pop("href"))
    if _count_shapes(root, by_id, {}) > MAX_TAGS:
        message = tr("The deck {file} is too large: the limit is {limit:,} shapes, copies included")
        raise DeckError(message, limit=MAX_TAGS)
    _resolve_image_links(root, folder)
    _fit_view_box_to_page(root)
    _place_symbols(root, by_id)
    _clips_to_masks(root, by_id)
    written: bytes = ElementTree.tostring(root, "utf-8")
    return written


def _target(use: Element, by_id: _ById) -> Element | None:
    return by_id.get(use.get(_LINK, "").removeprefix("#"))


def _count_shapes(
    element: Element, by_id: _ById, counted: dict[Element, int], depth: int = 0
) -> int:
    """Copies of copies can make a small file take hours to draw."""
    if depth > _MAX_DEPTH:
        raise DeckError(
            tr("The deck {file} has a part that contains itself, or is nested too deeply")
        )
    if element not in counted:
        copied = _target(element, by_id) if element.tag == "use" else None
        parts = element if copied is None else [copied]
        counted[element] = 1 + sum(_count_shapes(part, by_id, counted, depth + 1) for part in parts)
    return counted[element]


def _resolve_image_links(root: Element, folder: Path) -> None:
    """Qt would look for linked pictures in the working folder, and leave a gap for each."""
    for image in root.iter("image"):
        link = image.get(_LINK, "").strip()
        if link and not link.startswith("data:"):
            path = folder / unquote(link.removeprefix("file://"))
            if not os.path.isfile(path):  # noqa: PTH113 (Path's raises for some names)
                message = tr("The deck {file} needs the picture {link}, which is not beside it")
                raise DeckError(message, link=quoted(link))
            image.set(_LINK, str(path))


def _length(element: Element, name: str, default: float = 0) -> float:
    found = re.fullmatch(rf"\s*({_NUMBER})(px)?\s*", element.get(name, ""))
    return float(found[1]) if found else default


def _view_box(element: Element) -> list[float] | None:
    box = [float(number) for number in re.findall(_NUMBER, element.get("viewBox", ""))]
    return box if len(box) == 4 and min(box[2:]) > 0 else None


def _fit_view_box_to_page(root: Element) -> None:
    """A grid of cards fills the page, which may be wider or taller than all that Qt draws."""
    width, height, box = _length(root, "width"), _length(root, "height"), _view_box(root)
    if box and min(width, height) > 0 and "none" not in root.get("preserveAspectRatio", ""):
        left, top, wide, tall = box
        scale = max(wide / width, tall / height)
        x, y = (width * scale - wide) / 2, (height * scale - tall) / 2
        root.set("viewBox", f"{left - x} {top - y} {wide + 2 * x} {tall + 2 * y}")


def _place_symbols(root: Element, by_id: _ById) -> None:
    """Qt ignores the size that a <use> gives a <symbol>, so it becomes a transform of a group."""
    for use in root.iter("use"):
        symbol = _target(use, by_id)
        if symbol is not None and symbol.tag == "symbol" and (fit := _fit(symbol, use)):
            use.set("transform", f"{use.get('transform', '')} {fit}".strip())
            use.attrib.pop("x", None)
            use.attrib.pop("y", None)
    for symbol in list(root.iter("symbol")):
        group = Element("g", symbol.attrib)
        group.extend(symbol)
        symbol.clear()
        symbol.tag = "defs"
        symbol.append(group)


def _fit(symbol: Element, use: Element) -> str | None:
    if not (box := _view_box(symbol)):
        return None
    left, top, wide, tall = box
    width = _length(use, "width", _length(symbol, "width", wide))
    height = _length(use, "height", _length(symbol, "height", tall))
    across, down = width / wide, height / tall
    x, y, aspect = _length(use, "x"), _length(use, "y"), symbol.get("preserveAspectRatio", "")
    if "none" not in aspect:
        across = down = max(across, down) if "slice" in aspect else min(across, down)
        sides = re.search("x(Min|Mid|Max)Y(Min|Mid|Max)", aspect)
        x += (width - wide * across) * _ALIGNMENTS[sides[1] if sides else "Mid"]
        y += (height - tall * down) * _ALIGNMENTS[sides[2] if sides else "Mid"]
    return f"matrix({across} 0 0 {down} {x - left * across} {y - top * down})"


def _clips_to_masks(root: Element, by_id: _ById) -> None:
    """Qt ignores clipping paths, but a white mask of the same shape does as well."""
    for each in root.iter():
        words = f"clip-path:{each.get('clip-path')};{each.get('style')}"
        found = re.search(r"""clip-path\s*:\s*url\(["']?#([^)"']+)""", words)
        if found and found[1] in by_id and "mask" not in each.attrib:
            each.set("mask", f"url(#{found[1]})")
    for clip in root.iter("clipPath"):
        group = Element("g", transform=clip.attrib.pop("transform", ""))
        group.extend(clip)
        for shape in group.iter():
            rule = shape.get("clip-rule", "nonzero")
            shape.set("style", f"fill:white;stroke:none;fill-rule:{rule}")
        clip.tag, clip[:] = "mask", [group]
        clip.set("maskContentUnits", clip.get("clipPathUnits", "userSpaceOnUse"))
