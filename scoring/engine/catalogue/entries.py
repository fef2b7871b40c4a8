"""Makes the catalogue's entries."""

from functools import partial
from typing import Any

from ..items import Item, Kind, Name
from ..patterns.notation import Pattern


def entry(key: str, name: Name, pattern: dict[str, Any], *, kind: Kind = Kind.YAKU, **values: Any) -> Item:
    return Item(key, name, kind, pattern=Pattern.from_document(pattern), is_built_in=True, **values)


for_winner = partial(entry, winner_only=True)
