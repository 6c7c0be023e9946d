"""From raw text to one analysed document that every feature and input reads."""
