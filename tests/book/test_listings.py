"""In a notebook a listing is a cell, and so shares its names with the rest of the page."""

import builtins
import symtable

import pytest

from bookbuild.model import pages
from bookbuild.model.blocks import Cell, Listing
from tiny_book import ORDER, ROOT

LISTED = [page for name in ORDER if (page := pages.read(ROOT, name)).every(Listing)]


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
        for cell in page.every(Cell)
        if cell.shows_code
        for symbol in table(cell.code).get_symbols()
        if symbol.is_assigned()
    }
    for block in page.every(Listing):
        listing = table(block.runnable)
        given = {s.get_name() for s in listing.get_symbols() if s.is_local()}
        assert globals_read(listing) - given - set(dir(builtins)) == set()
        assert globals_read(listing) & assigned == set()
