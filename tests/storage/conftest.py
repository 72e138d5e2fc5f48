import pytest

from tests.backend import scratch


@pytest.fixture
def location(tmp_path):
    """These tests run the migrations for themselves."""
    with scratch(tmp_path) as location:
        yield location
