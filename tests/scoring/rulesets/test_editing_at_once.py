from concurrent.futures import ThreadPoolExecutor


def test_of_edits_at_one_version_exactly_one_is_saved(server):
    server.api.create("rulesets/", name={"en": "Ours"})
    clients = {limit: server.client(server.api.token) for limit in range(100, 106)}

    def edit(limit):
        return clients[limit].patch("rulesets/ours/", json={"version": 1, "settings": {"limit": limit}})

    with ThreadPoolExecutor(len(clients)) as pool:
        responses = sorted(pool.map(edit, clients), key=lambda response: response.status_code)
    assert [response.status_code for response in responses] == [200, 409, 409, 409, 409, 409]
    assert server.api.read("rulesets/ours/") == responses[0].json()
    assert responses[0].json()["version"] == 2
