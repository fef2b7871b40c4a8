import pytest

from parlour.members.devices import COOKIE
from tests.browser.tablet import Tablet
from tests.support.servers import HOST_NAME


@pytest.fixture(scope="module")
def parlour(start_module_server):
    """One server for a module. Each test plays at a table of its own."""
    return start_module_server()


@pytest.fixture
def pair_tablet(open_page):
    def pair(server, table_id, **options):
        code = server.api.create(f"tables/{table_id}/pairing/")["code"]
        token = server.client().create("auth/pair/", code=code)["token"]
        cookie = {"name": COOKIE, "value": token, "domain": HOST_NAME, "path": "/"}
        page = open_page(server, "/", account=None, storage_state={"cookies": [cookie]}, **options)
        return Tablet(page)

    return pair
