import json


def test_the_reference_opens_with_the_conventions_and_tells_a_create_from_its_list(stranger):
    schema = stranger.get("schema/").json()
    operations = [operation for path in schema["paths"].values() for operation in path.values()]
    tables = schema["paths"]["/api/v1/tables/"]

    assert "Authorization: Token" in schema["info"]["description"]
    assert schema["tags"][0] == {"name": "auth"}
    assert {tag["name"] for tag in schema["tags"]} <= {operation["tags"][0] for operation in operations}
    assert tables["post"]["description"] != tables["get"]["description"]


def test_every_list_that_offers_an_order_by_id_gives_it(owner, match):
    paths = json.loads(owner.get("schema/").content)["paths"]
    lists = [
        path
        for path, methods in paths.items()
        if "after" in (each["name"] for each in methods.get("get", {}).get("parameters", ()))
    ]

    assert "/api/v1/matches/" in lists
    for path in lists:
        ids = [row["id"] for row in owner.client.get(path, {"order": "id"}).json()["results"]]
        assert ids == sorted(ids)
