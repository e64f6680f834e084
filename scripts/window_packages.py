"""Install the system libraries that the window lacks. ./play calls this until it succeeds."""

import sys

from installing import install

from patiently.desktop import DesktopError
from patiently.desktop.libraries import missing_for_window

if __name__ == "__main__":
    try:
        if sys.platform == "linux" and (missing := missing_for_window()):
            install(missing)
    except DesktopError:
        sys.exit(1)  # the program, which runs next, says what is wrong
    except KeyboardInterrupt:
        sys.exit(130)
