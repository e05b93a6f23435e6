import pytest
from world import World


@pytest.fixture
def world(tmp_path):
    made = World(tmp_path)
    yield made
    made.server.shutdown()
    made.server.server_close()


def pytest_addoption(parser):
    parser.addoption("--update-plans", action="store_true", help="rewrite tests/plans, to review")
