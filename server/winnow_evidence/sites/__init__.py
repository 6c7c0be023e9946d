"""What is known of a site: from lists, and from its own articles."""

from winnow_evidence.sites.lists.ratings import SiteRatings

__all__ = ["SiteRatings"]
