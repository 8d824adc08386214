"""The name by which _config.yml loads the Sphinx extension."""

from bookbuild.site.hooks import setup

__all__ = ["setup"]
