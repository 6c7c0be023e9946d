"""Winnow on this computer: pairing, starting at login, the extension's copy and the doctor."""
