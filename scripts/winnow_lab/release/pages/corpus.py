"""Now saved.py."""

from winnow_lab.release.pages.saved import SavedPage, read_pages

__all__ = ["SavedPage", "read_pages"]
