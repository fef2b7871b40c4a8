import pytest

from tools.api_changes import breaking_changes

TEXT = {"type": "string"}


def thing(required=(), **properties):
    return {"type": "object", "properties": properties, "required": list(required)}


def api(sent=None, read=None, **operation):
    def body(name):
        return {"content": {"application/json": {"schema": {"$ref": f"#/components/schemas/{name}"}}}}

    post = {"requestBody": body("Sent"), "responses": {"201": body("Read")}} | operation
    return {
        "paths": {"/x/": {"post": post}},
        "components": {"schemas": {"Sent": sent or {}, "Read": read or {}}},
    }


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (api(), api() | {"paths": {}}, "POST /x/: removed"),
        (api(), api(responses={"200": {}}), "201: removed"),
        (api(), api(security=[{"token": []}]), "now needs a token"),
        (api(), api(parameters=[{"name": "q", "schema": TEXT, "required": True}]), "q: now required"),
        (api(thing(a=TEXT)), api(thing()), "request.a: removed"),
        (api(thing()), api(thing(["a"], a=TEXT)), "request.a: now required"),
        (api({"enum": [1, 2]}), api({"enum": [1]}), "fewer choices"),
        (api({"maximum": 9}), api({"maximum": 8}), "maximum tightened"),
        (api(TEXT), api(TEXT | {"minLength": 1}), "minLength tightened"),
        (api(TEXT | {"nullable": True}), api(TEXT), "null changed"),
        (api(read=TEXT), api(read=TEXT | {"nullable": True}), "null changed"),
        (api(read=thing(["a"], a=TEXT)), api(read=thing()), "201.a: removed"),
        (api(read=thing(["a"], a=TEXT)), api(read=thing(a=TEXT)), "may now be absent"),
        (
            api(read={"items": {"type": "integer"}}),
            api(read={"items": {"type": "number"}}),
            "[]: type changed",
        ),
    ],
)
def test_a_breaking_change_is_named(old, new, fault):
    [found] = breaking_changes(old, new)
    assert found.endswith(fault)


def test_additions_and_loosenings_break_nothing():
    itself = {"$ref": "#/components/schemas/Read"}
    old = api(thing(["a"], a={"enum": [1], "maximum": 5}), thing(a={"enum": [1]}, parent=itself))
    new = api(thing(a={"enum": [1, 2]}, b=TEXT), thing(["b"], a={"enum": [1, 2]}, b=TEXT, parent=itself))
    assert breaking_changes(old, new) == []
