from contextlib import ExitStack

import pytest

from tests.browser.engines.browser import Browser
from tests.browser.engines.drivers import ENGINES, launch
from tests.browser.engines.proxy import proxy_to
from tests.support.browsers import LANDSCAPE
from tests.support.programs import installed


@pytest.fixture(scope="module", params=ENGINES)
def engine(request, parlour, tmp_path_factory):
    with ExitStack() as stack:
        proxy = stack.enter_context(proxy_to(parlour))
        with installed():
            started = launch(request.param, tmp_path_factory.mktemp(request.param), proxy)
            session = stack.enter_context(started)
        yield Browser(session, parlour)


@pytest.fixture
def browser(engine):
    """Signed out and unpaired. An uncaught error fails the test."""
    engine.open("/login/")
    engine.session.delete_all_cookies()
    engine.resize(LANDSCAPE)
    yield engine
    assert engine.take_errors() == []
