import json

import pytest
from examples import winning_record

from patiently.core.errors import InputError
from patiently.formats.flags import parse_flags
from patiently.formats.request import GameRequest


@pytest.mark.parametrize(
    "sent",
    [
        GameRequest("golf"),
        GameRequest("klondike", {"draw": "3"}, 2**63 - 1),
        GameRequest("golf", deal=0),
        GameRequest("pyramid", record=winning_record("pyramid")),
    ],
)
def test_a_request_survives_being_handed_over(sent):
    assert GameRequest.from_json(json.loads(json.dumps(sent.to_json()))) == sent


@pytest.mark.parametrize(
    "change", [{"game": "chess"}, {"options": []}, {"deal": -1}, {"record": 3}, {"record": {}}]
)
def test_a_damaged_request_is_refused(change):
    with pytest.raises(InputError):
        GameRequest.from_json(GameRequest("golf").to_json() | change)


@pytest.mark.parametrize(
    ("text", "options", "deal"),
    [
        ("", {}, None),
        ("--deal=007", {}, 7),
        ("-o draw=1", {"draw": "1"}, None),
        ("-o 'Draw = 3' --option flip=MANUAL -odraw=3", {"draw": "3", "flip": "manual"}, None),
    ],
)
def test_flags_ask_for_only_what_they_name(text, options, deal):
    assert parse_flags("klondike", text) == GameRequest("klondike", options, deal)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("--deal", "requires an argument"),
        ("--deal $HOME", r"not '\$HOME'"),
        ("--help", "No such option"),
        ("golf", "extra argument"),
        ("-o draw", "KEY=VALUE"),
        ("-o draw=2", "choose from 1, 3"),
        ("-o draw=1 -o draw=3", "both 1 and 3"),
        ("-o 'draw=1", "left open"),
    ],
)
def test_bad_flags_are_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_flags("klondike", text)
