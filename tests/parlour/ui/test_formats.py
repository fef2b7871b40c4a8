from datetime import datetime

import pytest
from django.utils import translation
from django.utils.formats import date_format


@pytest.mark.parametrize(
    ("language", "name", "written"),
    [
        ("en", "TIME_FORMAT", "3:02 PM"),
        ("en", "DATETIME_FORMAT", "Dec 25, 2026, 3:02 PM"),
        ("ko", "TIME_FORMAT", "오후 3:02"),
        ("ko", "DATETIME_FORMAT", "2026년 12월 25일 오후 3:02"),
    ],
)
def test_times_are_written_as_a_browser_of_that_language_would(language, name, written):
    with translation.override(language):
        assert date_format(datetime.fromisoformat("2026-12-25T15:02+09:00"), name) == written
