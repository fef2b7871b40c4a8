import json
from contextlib import contextmanager


class Stream:
    def __init__(self, response):
        self.response = response
        self.lines = response.iter_lines()

    def version(self):
        """The next version, or None once the server has ended the stream."""
        data = next((line for line in self.lines if line.startswith("data:")), None)
        return data and json.loads(data.removeprefix("data:"))["version"]

    def reach(self, version):
        """Reads on until this version comes, and returns all that came."""
        seen = [self.version()]
        while seen[-1] is not None and seen[-1] < version:
            seen.append(self.version())
        return seen


@contextmanager
def stream(api, path, **options):
    with api.stream("GET", path, **options) as response:
        assert response.status_code == 200, response.read()
        yield Stream(response)


def match_stream(api, match, **options):
    return stream(api, f"matches/{match['id']}/events/", **options)
