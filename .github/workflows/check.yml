name: Check

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      # ./check installs system packages only as root, or after asking at a terminal.
      - run: sudo PYTHONPATH=src "$(command -v python)" -B scripts/system_packages.py
      - run: ./check
