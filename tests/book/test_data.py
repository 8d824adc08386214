"""The small sets that were written for the book."""

from nlpbook import corpora


def test_each_marked_name_occurs_once_in_its_sentence():
    for row in corpora.examples("business_news").itertuples():
        for entity in row.entities.split(";"):
            name, label = entity.split("=")
            assert row.text.count(name) == 1 and label in {"PERSON", "ORG", "GPE"}
