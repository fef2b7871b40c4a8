"""Checks a conditional read."""


def assert_each_changes_the_tag(caller, path, *changes):
    for number, change in enumerate(changes):
        first = caller.get(path)
        again = {"If-None-Match": first["ETag"]}
        unchanged = caller.get(path, headers=again)
        assert (unchanged.status_code, unchanged.content, unchanged["ETag"]) == (304, b"", first["ETag"])
        change()
        assert caller.get(path, headers=again).status_code == 200, f"change {number}"
