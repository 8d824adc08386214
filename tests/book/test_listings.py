"""In a notebook a listing is a cell, and so shares its names with the rest of the page."""

import builtins
import symtable

import pytest

from bookbuild.model import listings, pages
from tiny_book import ORDER, ROOT

LISTED = [
    page for name in ORDER if any((page := pages.read(ROOT, name)).named("source"))
]


def table(code):
    return symtable.symtable(code, "cell", "exec")


def globals_read(scope):
    own = {
        s.get_name() for s in scope.get_symbols() if s.is_global() and s.is_referenced()
    }
    return own.union(*map(globals_read, scope.get_children()))


@pytest.mark.parametrize("page", LISTED, ids=lambda page: page.name)
def test_a_listing_has_every_name_it_needs_and_the_page_takes_none_of_them(page):
    assigned = {
        symbol.get_name()
        for cell in page.named("code-cell")
        if not cell.is_private
        for symbol in table(cell.body).get_symbols()
        if symbol.is_assigned()
    }
    for block in page.named("source"):
        listing = table(listings.for_directive(block).runnable)
        given = {s.get_name() for s in listing.get_symbols() if s.is_local()}
        assert globals_read(listing) - given - set(dir(builtins)) == set()
        assert globals_read(listing) & assigned == set()
