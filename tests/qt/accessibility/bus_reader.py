"""A screen reader with no voice: it prints what the AT-SPI bus tells it, a JSON line at a time.

The system's own Python runs this, since that is where pyatspi is. Any line of input asks for the
items of the card table. With --older it listens as Orca 43 does, for notifications.
"""

import json
import sys

if __name__ == "__main__":
    import pyatspi
    from gi.repository import Gio, GLib

    def tell(kind, what):
        print(json.dumps([kind, what]), flush=True)

    def heard(event):
        if event.type == "object:announcement":
            tell("said", event.any_data)
        elif event.type == "object:state-changed:showing":
            if event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
                tell("said", event.source.name)
        elif event.type == "object:property-change:accessible-name":
            if event.source.getState().contains(pyatspi.STATE_FOCUSED):
                tell("renamed", event.any_data)
        elif event.detail1:
            tell("focus", event.source.name)

    def items(parent):
        for item in parent:
            box = item.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
            selected = item.getState().contains(pyatspi.STATE_SELECTED)
            yield {"name": item.name, "box": list(box), "selected": selected}
            yield from items(item)

    def asked(*_):
        if not sys.stdin.readline():
            sys.exit()
        desktop = pyatspi.Registry.getDesktop(0)
        table = pyatspi.findDescendant(desktop, lambda each: each.name == "Card table")
        tell("items", list(items(table)))
        return True

    speech = "state-changed:showing" if "--older" in sys.argv else "announcement"
    for kind in (speech, "state-changed:focused", "property-change:accessible-name"):
        pyatspi.Registry.registerEventListener(heard, f"object:{kind}")
    GLib.io_add_watch(sys.stdin, GLib.IO_IN | GLib.IO_HUP, asked)
    # Every screen reader begins by saying that it is there.
    session, path = Gio.bus_get_sync(Gio.BusType.SESSION), "/org/a11y/bus"
    enable = GLib.Variant("(ssv)", ("org.a11y.Status", "IsEnabled", GLib.Variant("b", True)))
    properties = "org.freedesktop.DBus.Properties"
    session.call_sync("org.a11y.Bus", path, properties, "Set", enable, None, 0, -1)
    GLib.idle_add(tell, "ready", "")
    pyatspi.Registry.start()
