import pytest

from tests.screen.wire import Client


@pytest.fixture
def client():
    opened = []

    def open_client(port, **options):
        opened.append(Client(port, **options))
        return opened[-1]

    yield open_client
    for each in opened:
        each.close()
