"""Stage 3: a page and its results, as MyST for the site and as a notebook."""
