def test_the_reference_opens_with_the_conventions_and_tells_a_create_from_its_list(stranger):
    schema = stranger.get("schema/").json()
    operations = [operation for path in schema["paths"].values() for operation in path.values()]
    tables = schema["paths"]["/api/v1/tables/"]

    assert "Authorization: Token" in schema["info"]["description"]
    assert schema["tags"][0] == {"name": "auth"}
    assert {tag["name"] for tag in schema["tags"]} <= {operation["tags"][0] for operation in operations}
    assert tables["post"]["description"] != tables["get"]["description"]
