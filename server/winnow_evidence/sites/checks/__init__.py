"""A verdict on a site, from several of its articles."""
