"""Checks that the change feed tells of everything that a reader can see has changed."""

from contextlib import contextmanager

LISTS = {
    "match": "matches/",
    "result": "results/",
    "player": "players/",
    "season": "seasons/",
    "night": "nights/",
    "table": "tables/",
}


def everything_readable(caller):
    answers = {kind: caller.get(path) for kind, path in LISTS.items()}
    rows = {(kind, row["id"]): row for kind in LISTS for row in answers[kind].json().get("results", [])}
    for (kind, pk), row in rows.items():
        row.pop("warnings", None)  # A night's are worked out from the rest of the room.
        if kind == "season":
            row["standings"] = caller.read(f"seasons/{pk}/standings/")
    return rows


def changes_since(caller, cursor, query=""):
    """Whether each kind and id is deleted, and the new cursor."""
    answer = caller.read(f"changes/?since={cursor}{query}")
    changes = {(row["kind"], row["id"]): row.get("deleted", False) for row in answer["results"]}
    later, cursor = (
        changes_since(caller, answer["cursor"], query) if answer["next"] else ({}, answer["cursor"])
    )
    return changes | later, cursor


@contextmanager
def followed_by(caller):
    """Yields a dict that, after the block, holds what the feed told of."""
    cursor, before, told = caller.read("changes/")["cursor"], everything_readable(caller), {}
    yield told
    told |= changes_since(caller, cursor)[0]
    after = everything_readable(caller)
    changed = {key for key in before | after if before.get(key) != after.get(key)}
    assert not changed - told.keys(), f"The feed missed {changed - told.keys()}"
    assert not [key for key in after if told.get(key)], (
        "The feed called something deleted that is still there."
    )
