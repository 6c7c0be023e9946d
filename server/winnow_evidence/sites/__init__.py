"""What published lists, and the user's own, say of a site."""

from winnow_evidence.sites.ratings import SiteRatings

__all__ = ["SiteRatings"]
