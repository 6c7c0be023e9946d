"""What published lists, and the user's own, say of a site."""
