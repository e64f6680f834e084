def pytest_ignore_collect(collection_path):
    """Neither a kernel's source nor the window's tour can be imported, to look for doctests."""
    is_kernel = collection_path.with_suffix(".pxd").exists()
    return is_kernel or collection_path.name == "window_tour.py" or None
