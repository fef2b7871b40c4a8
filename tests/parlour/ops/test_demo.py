import re


def test_the_demo_says_that_it_is_made_up_and_how_to_get_in(start_server):
    server = start_server("--demo", owner=False)
    [password] = re.findall(r"made-up club. Sign in as demo with the password (\S+)", server.log)
    api = server.client(server.client().create("auth/login/", username="demo", password=password)["token"])

    assert "/setup/" not in server.log
    assert {match["status"] for match in api.read("matches/")["results"]} == {"playing", "finished"}
    assert [bool(table["current_match"]) for table in api.read("tables/")["results"]] == [False, *[True] * 3]
    assert all(api.read(f"games/{puzzle}/ranking/")["results"] for puzzle in ("shisen", "twenty-one"))
    assert api.read("floor/walk-ins/")["results"]
    assert api.read("floor/report/")["table_hours"] > 6
    coming, tournament = api.read("nights/")["results"]
    assert coming["takes_sign_ups"]
    assert api.read(f"nights/{tournament['id']}/podium/")["best_hand"]
    server.run("audit")


def test_it_leaves_a_real_club_alone(start_server):
    server = start_server("--demo")
    assert "left it as it was" in server.log
    assert server.api.read("players/")["results"] == []
