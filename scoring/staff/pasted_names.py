"""Finds the names in text pasted from a spreadsheet, a chat or an address book."""

import re
from collections.abc import Iterator

from parlour.members.typed_names import SEPARATORS

CONTACT = re.compile(r"\S+@\S+|\+?\(?\d[\d ().-]{5,}\d")
LIST_NUMBER = re.compile(r"^\s*\d+[.)\t]")


def names_in(text: str) -> Iterator[tuple[int, str]]:
    """Each name with the number of its line. Phone numbers, email addresses and numbering are left out."""
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    for number, line in lines:
        # Across one pasted row the cells are people. Down several rows, they are parts of one name.
        cells = line.split("\t") if len(lines) == 1 else [line]
        for cell in cells:
            for part in SEPARATORS.split(LIST_NUMBER.sub("", cell)):
                if name := CONTACT.sub(" ", part).strip(" \t:/-<>"):
                    yield number, name
