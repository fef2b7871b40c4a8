"""Finds what in a new OpenAPI schema would break a client written against an old one."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

Node = dict[str, Any]

LOWER_BOUNDS = ("minimum", "minLength", "minItems")
UPPER_BOUNDS = ("maximum", "maxLength", "maxItems")


def breaking_changes(old: Node, new: Node) -> list[str]:
    return list(_Comparison(old, new).operations())


@dataclass
class _Comparison:
    old_document: Node
    new_document: Node
    open_pairs: set[tuple[int, int]] = field(default_factory=set)

    def operations(self) -> Iterator[str]:
        for path, methods in self.old_document["paths"].items():
            for method, old in methods.items():
                where = f"{method.upper()} {path}"
                if new := self.new_document["paths"].get(path, {}).get(method):
                    yield from self._request(old, new, where)
                    yield from self._responses(old, new, where)
                else:
                    yield f"{where}: removed"

    def _request(self, old: Node, new: Node, where: str) -> Iterator[str]:
        if {} in old.get("security", [{}]) and {} not in new.get("security", [{}]):
            yield f"{where}: now needs a token"
        yield from self._schema(_parameters(old), _parameters(new), f"{where} parameters", is_sent=True)
        old_body, new_body = old.get("requestBody", {}), new.get("requestBody", {})
        if new_body.get("required") and not old_body.get("required"):
            yield f"{where}: now needs a body"
        yield from self._content(old_body, new_body, f"{where} request", is_sent=True)

    def _responses(self, old: Node, new: Node, where: str) -> Iterator[str]:
        for status, response in old["responses"].items():
            if status in new["responses"]:
                yield from self._content(
                    response, new["responses"][status], f"{where} {status}", is_sent=False
                )
            elif status.startswith("2"):
                yield f"{where} {status}: removed"

    def _content(self, old: Node, new: Node, where: str, *, is_sent: bool) -> Iterator[str]:
        for media_type, media in old.get("content", {}).items():
            if successor := new.get("content", {}).get(media_type):
                yield from self._schema(media["schema"], successor["schema"], where, is_sent=is_sent)
            else:
                yield f"{where}: {media_type} removed"

    def _schema(self, old: Node, new: Node, where: str, *, is_sent: bool) -> Iterator[str]:
        """What a client sends may only widen. What it reads may only narrow, or gain fields and choices."""
        pair = (id(old), id(new))
        if pair in self.open_pairs:  # A schema that contains itself.
            return
        self.open_pairs.add(pair)
        old, new = _resolved(old, self.old_document), _resolved(new, self.new_document)
        narrow, wide = (old, new) if is_sent else (new, old)
        for fault in [*_kind_faults(narrow, wide), *(_tightenings(old, new) if is_sent else [])]:
            yield f"{where}: {fault}"
        # An old client never sends the parameter that leaves such a field out.
        present = {*narrow.get("required", []), *narrow.get("x-absent-only-on-request", [])}
        for name in sorted({*wide.get("required", [])} - present):
            if is_sent or name in new.get("properties", {}):
                yield f"{where}.{name}: {'now required' if is_sent else 'may now be absent'}"
        successors = _parts(new)
        for name, part in _parts(old).items():
            if name in successors:
                yield from self._schema(part, successors[name], where + name, is_sent=is_sent)
            else:
                yield f"{where}{name}: removed"
        self.open_pairs.remove(pair)


def _kind_faults(narrow: Node, wide: Node) -> Iterator[str]:
    types = (narrow.get("type"), wide.get("type"))
    if types[1] not in (None, types[0]) and types != ("integer", "number"):
        yield "type changed"
    elif wide.get("format") not in (None, narrow.get("format"), "int64", "double"):
        yield "format changed"
    if narrow.get("nullable") and not wide.get("nullable"):
        yield "null changed"


def _tightenings(old: Node, new: Node) -> Iterator[str]:
    if "enum" in new and not ("enum" in old and all(choice in new["enum"] for choice in old["enum"])):
        yield "fewer choices"
    if new.get("pattern") not in (None, old.get("pattern")):
        yield "pattern changed"
    for bounds, sign in ((LOWER_BOUNDS, 1), (UPPER_BOUNDS, -1)):
        for bound in bounds:
            if bound in new and (bound not in old or sign * new[bound] > sign * old[bound]):
                yield f"{bound} tightened"


def _parts(schema: Node) -> Node:
    parts = {f".{name}": part for name, part in schema.get("properties", {}).items()}
    parts |= {
        f"|{index}": part for key in ("oneOf", "anyOf") for index, part in enumerate(schema.get(key, []))
    }
    inner = {"[]": schema.get("items"), ".*": schema.get("additionalProperties")}
    return parts | {name: part for name, part in inner.items() if isinstance(part, dict)}


def _parameters(operation: Node) -> Node:
    """As the properties of one object."""
    parameters = operation.get("parameters", [])
    return {
        "properties": {parameter["name"]: parameter["schema"] for parameter in parameters},
        "required": [parameter["name"] for parameter in parameters if parameter.get("required")],
    }


def _resolved(schema: Node, document: Node) -> Node:
    if "$ref" in schema:
        return _resolved(document["components"]["schemas"][schema["$ref"].rpartition("/")[2]], document)
    for part in schema.get("allOf", []):
        schema = _resolved(part, document) | schema
    return schema
