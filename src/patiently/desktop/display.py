"""Which of Qt's platforms have a display that can be reached."""

import ctypes
import os
from pathlib import Path

from patiently.core.translation import tr, trc
from patiently.desktop import DesktopError


def reachable_platforms() -> list[str]:
    """The platforms that Qt would try and could reach, in its order. Raises if there is none."""
    wanted = _wanted_platforms()
    if reachable := [platform for platform in wanted if _can_connect(platform)]:
        return reachable
    variables = ["DISPLAY" if platform == "xcb" else "WAYLAND_DISPLAY" for platform in wanted]
    if unreachable := [
        f"{name}={os.environ[name]!r}" for name in variables if os.environ.get(name)
    ]:
        displays = trc("between alternatives", " or ").join(unreachable)
        text = tr("Cannot open a window: no connection to {displays}.", displays=displays)
    else:
        text = tr(
            "Cannot open a window: there is no display ({variable} is not set).",
            variable=variables[-1],
        )
    raise DesktopError(text)


def _wanted_platforms() -> list[str]:
    # A list of fallbacks, each with options: "wayland;xcb:nograb".
    entries = os.environ.get("QT_QPA_PLATFORM", "").lower().split(";")
    if names := [entry.partition(":")[0] for entry in entries if entry]:
        return ["wayland" if name.startswith("wayland") else name for name in names]
    if os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland":
        return ["wayland", "xcb"]
    return ["xcb"]


def _can_connect(platform: str) -> bool:
    if platform == "xcb":
        return _can_connect_to_x()
    if platform == "wayland":
        return _can_connect_to_wayland()
    return True  # offscreen and its like need no server


def _can_connect_to_x() -> bool:
    """Connect as Qt will, so that remote displays and authorisation count too."""
    if not os.environ.get("DISPLAY"):
        return False
    try:
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError:
        return True  # The missing library is the thing to report.
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open on purpose: an X server resets, or exits, when its last client leaves.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return not xcb.xcb_connection_has_error(connection)


def _can_connect_to_wayland() -> bool:
    if "WAYLAND_SOCKET" in os.environ:  # a connection inherited from the compositor
        return True
    import socket

    name = os.environ.get("WAYLAND_DISPLAY") or "wayland-0"
    with socket.socket(socket.AF_UNIX) as client:
        try:
            client.connect(str(Path(os.environ.get("XDG_RUNTIME_DIR", ""), name)))
        except OSError:
            return False
    return True
