import os
from contextlib import contextmanager

import pytest

from tools.programs import MissingProgramError


@contextmanager
def installed():
    """Skip a test whose program is missing, saying how to get it. In CI that is a failure."""
    try:
        yield
    except MissingProgramError as error:
        if os.environ.get("CI"):
            pytest.fail(str(error), pytrace=False)
        pytest.skip(str(error))
