"""Records, boards and flags: text in, checked objects out. See docs/formats.md."""
