"""Why a verdict was given: the arithmetic, and what of it a reader is shown."""
