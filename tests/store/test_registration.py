import pytest

from patiently.core.errors import InputError
from patiently.games import GAMES
from patiently.store import Store
from patiently.store.registration import (
    check_code,
    code_for,
    read_serial,
    registered,
    set_registered,
)

SERIAL = "ABCD-EFGH-2345"


def test_a_code_written_down_today_stays_right():
    assert code_for(SERIAL, "golf") == "1791-3082"
    assert code_for(SERIAL, "idiots-delight") == "0707-9040"


def test_each_serial_and_game_has_its_own_code():
    codes = {code_for(serial, game) for serial in (SERIAL, "ABCD-EFGH-2346") for game in GAMES}
    assert len(codes) == 2 * len(GAMES)


@pytest.mark.parametrize("code", ["1791-3082", "17913082", " 1791 3082\n", "17-91 – 30-82"])
def test_case_spaces_and_dashes_do_not_matter(code):
    assert check_code("abcd efgh2345", "golf", code) is None


@pytest.mark.parametrize("code", ["", "1791-3083", "1791-30820", code_for(SERIAL, "pyramid")])
def test_a_wrong_code_says_so(code):
    with pytest.raises(InputError, match="wrong code for Golf"):
        check_code(SERIAL, "golf", code)


def test_a_stores_serial_reads_as_itself(home):
    with Store(home) as store:
        assert read_serial(store.serial.lower()) == store.serial


def test_ticks_are_kept_and_can_be_removed(home):
    with Store(home) as store:
        assert registered(store) == set()
        set_registered(store, ["golf", "klondike"])
    with Store(home) as store:
        assert registered(store) == {"golf", "klondike"}
        set_registered(store, {"golf"})
        assert registered(store) == {"golf"}


@pytest.mark.parametrize(
    ("stored", "games"), [("golf", set()), (7, set()), (["golf", "poker", [], None], {"golf"})]
)
def test_a_setting_that_makes_no_sense_is_skipped(home, stored, games):
    with Store(home) as store:
        store.set_setting("registered", stored)
        assert registered(store) == games
