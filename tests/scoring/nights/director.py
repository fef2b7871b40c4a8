"""Runs a night through the API."""


def plan(staff, players, tables, **body):
    return staff.create(
        "nights/", **{"name": "Friday", "round_count": 3} | body, players=players, tables=tables
    )


def read(staff, night):
    return staff.read(f"nights/{night['id']}/")


def start(staff, night):
    return staff.post(f"nights/{night['id']}/start/", {"version": night["version"]})


def act(staff, night, route, **body):
    """Sends the night's present version along."""
    return staff.post(f"nights/{night['id']}/{route}/", {"version": read(staff, night)["version"]} | body)


def fours(round_):
    return [[player["id"] for player in sitting["players"]] for sitting in round_["sittings"]]


def play_round(staff, night, nets):
    """Starts the next round, and ends each match with what `nets(its players' ids)` gives each seat."""
    started = [each for each in act(staff, night, "start").json()["rounds"] if each["started_at"]][-1]
    for sitting, four in zip(started["sittings"], fours(started), strict=True):
        deal = {"outcome": "manual", "net": dict(zip("ESWN", nets(four), strict=True))}
        staff.write(staff.play({"id": sitting["match"], "version": 0}, deal), "finish")
    return started
