import pytest

from tests.browser.tablet import Tablet


@pytest.fixture(scope="module")
def parlour(start_module_server):
    """One server for a module. Each test plays at a table of its own."""
    return start_module_server()


@pytest.fixture
def pair_tablet(open_page):
    def pair(server, table_id, **options):
        code = server.api.create(f"tables/{table_id}/pairing/")["code"]
        page = open_page(server, f"/pair/{code}/", account=None, **options)
        page.locator("main form button").click()
        page.wait_for_url(f"**/tables/{table_id}/")
        return Tablet(page)

    return pair
