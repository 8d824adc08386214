"""A reader's own files, in the shapes that the book's pages use."""

from nlpbook.own_data.books import read_book
from nlpbook.own_data.labelled import read_labelled, write_for_labelling

__all__ = ["read_book", "read_labelled", "write_for_labelling"]
