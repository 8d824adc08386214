import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel

from nlpbook.llm.errors import InvalidReply
from nlpbook.llm.parsing import parse


class Person(BaseModel):
    name: str


class Cast(BaseModel):
    people: list[Person]


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.text(), max_size=3), st.text().filter(lambda t: "{" not in t))
def test_json_survives_a_fence_and_any_afterthought(names, after):
    cast = Cast(people=[Person(name=name) for name in names])
    text = cast.model_dump_json()
    assert parse(f"Sure!\n```json\n{text}\n```{after}", Cast) == cast


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Anne", "no JSON"),
        ('{"people": [{"name": "Anne"}, {"na', "not valid JSON"),
        ('{"people": [{"name": 3}]}', "people.0.name"),
        ("{}", "required"),
        ('[{"people": []}, {"people": [{"name": "Anne"}]}]', "a list"),
        ('```json\n[\n{"people": []}\n]\n```', "a list"),
        ('{"people": []} Or rather: {"people": [{"name": "Anne"}]}', "more than one"),
        ('{"people": []} Or rather: {"peo', "more than one"),
        ('{"people": [{"name": "Mary", "name": "Anne"}]}', "'name' is given twice"),
        ('<think>{"people": []}', "reasoning"),
    ],
)
def test_anything_else_is_an_error(text, said):
    with pytest.raises(InvalidReply, match=said):
        parse(text, Cast)
