import pytest
from click.testing import CliRunner

from patiently.cli.group import patiently


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run a command in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=None, **settings):
        return CliRunner().invoke(patiently, arguments, stdin, catch_exceptions=False, **settings)

    return run
