"""Times are stored as whole milliseconds since 1970, UTC."""

import time
from datetime import UTC, datetime, timedelta

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)


def now() -> int:
    return time.time_ns() // 1_000_000


def utc_time(milliseconds: int) -> datetime:
    return _EPOCH + milliseconds * _MILLISECOND


def local_time(milliseconds: int) -> datetime:
    return utc_time(milliseconds).astimezone()


def milliseconds_of(when: datetime) -> int:
    return (when - _EPOCH) // _MILLISECOND
