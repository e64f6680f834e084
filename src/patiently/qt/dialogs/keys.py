"""Every key, a row each."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from patiently.core.translation import tr
from patiently.qt.dialogs.controls import style_list
from patiently.qt.dialogs.dialog import Dialog
from patiently.text.help.keys import OTHER_KEYS, TABLE_KEYS


class KeysDialog(Dialog):
    def __init__(self) -> None:
        super().__init__(tr("Keys"), width=760, height=820)
        self.rows = QTreeWidget(columnCount=2)
        self.rows.setRootIsDecorated(False)
        self.rows.setWordWrap(True)
        style_list(self.rows, tr("Keys"), "3px 8px")
        self.rows.setHeaderHidden(True)
        self.rows.header().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        bold = self.font()
        bold.setBold(True)
        for key, does in (*TABLE_KEYS, *OTHER_KEYS):
            row = QTreeWidgetItem(self.rows, [key, does])
            row.setFont(0, bold)
            row.setData(0, Qt.ItemDataRole.AccessibleTextRole, f"{key}: {does}")
            row.setData(1, Qt.ItemDataRole.AccessibleTextRole, " ")  # Orca reads a whole row
        self.rows.setCurrentIndex(self.rows.model().index(0, 0))
        self.body.addWidget(self.rows)
        self.add_button(tr("Close"), self.accept, default=True)

    def first_focus(self) -> QWidget:
        return self.rows
