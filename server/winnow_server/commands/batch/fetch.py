"""Moved to `winnow_evidence.fetch`."""

from winnow_evidence.fetch import fetch_page as fetch_page
