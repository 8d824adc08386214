"""Stage 4: the site, which Sphinx writes. No other package knows about Sphinx."""
