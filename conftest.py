def pytest_ignore_collect(collection_path):
    """A kernel's source cannot be imported as plain Python, so it has no doctests."""
    return collection_path.with_suffix(".pxd").exists() or None
