"""People's own findings about pages: kept, matched, searched and exchanged."""
