"""Save the icon at each size, so that `patiently desktop install` needs no Qt."""

from PySide6.QtGui import QGuiApplication

from patiently.desktop.entry import ICONS
from patiently.qt.art.icon import app_icon


def main() -> None:
    ICONS.mkdir(exist_ok=True)
    for old in ICONS.glob("*.png"):
        old.unlink()
    icon = app_icon()
    for size in icon.availableSizes():
        icon.pixmap(size, 1).save(str(ICONS / f"{size.width()}.png"))


if __name__ == "__main__":
    app = QGuiApplication(["icons", "-platform", "offscreen"])
    main()
