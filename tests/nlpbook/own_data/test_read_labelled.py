import json

import openpyxl
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlpbook.own_data import read_labelled, write_for_labelling

ROWS = [
    ['It’s "fine", really;\nno more', "pos"],
    ["NA", "neg"],
    ["null", "neg"],
    ["007", "pos"],
    ["café", "pos"],
]
CLEAN = pd.DataFrame(ROWS, columns=["text", "label"])


@pytest.fixture
def read(tmp_path):
    def read(name, content, saved_as="utf-8", **options):
        (tmp_path / name).write_text(content, encoding=saved_as, newline="")
        return read_labelled(tmp_path / name, **options).values.tolist()

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("mark", ",;\t")
@pytest.mark.filterwarnings("ignore:A file is not UTF-8")
def test_a_table_as_people_save_it(read, encoding, mark):
    messy = CLEAN.assign(label=["pos", "neg", " NEG", "Pos ", "pos"], gap="")
    messy = messy[["gap", "label", "text"]].set_axis(["", "LABEL ", "Text"], axis=1)
    content = (
        f"My reviews, 2026{mark}{mark}\n\n{messy.to_csv(sep=mark)}{mark}{mark}\n\n"
    )
    assert read("a.CSV", content.replace("\n", "\r\n"), encoding) == ROWS


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.to_json(orient="records"),
        CLEAN.to_json(orient="records", lines=True),
        CLEAN.to_json(),
        json.dumps(CLEAN.to_dict("list")),
        json.dumps({"name": "x", "data": CLEAN.to_dict("records")}, indent=2),
    ],
)
def test_json_as_programs_write_it(read, content):
    assert read("a.json", content) == ROWS


def test_a_workbook_with_a_title_and_notes(tmp_path):
    with pd.ExcelWriter(path := tmp_path / "a.xlsx") as writer:
        pd.DataFrame(["Read me"]).to_excel(writer, sheet_name="Notes")
        CLEAN.to_excel(writer, sheet_name="Data", startrow=2, startcol=1)
        pd.DataFrame({"text": [1814], "label": [1.0]}).to_excel(
            writer, sheet_name="More"
        )
    with pytest.raises(ValueError, match="'Data', 'More' all have those columns"):
        read_labelled(path)
    assert read_labelled(path, sheet="Data").values.tolist() == ROWS
    assert read_labelled(path, sheet="More").values.tolist() == [["1814", "1"]]


def test_a_folder_for_each_label(tmp_path):
    for n, (text, label) in enumerate(ROWS):
        (tmp_path / label).mkdir(exist_ok=True)
        (tmp_path / label / f"{n}.txt").write_text(text + "\n", encoding="utf-8")
    (tmp_path / "pos/.DS_Store").write_bytes(b"\0")
    assert sorted(read_labelled(tmp_path).values.tolist()) == sorted(ROWS)


def test_tab_separated_files_need_no_quoting(read):
    content = 'text\tlabel\n"Great" film\tpos\n"unclosed\tneg\n'
    assert read("a.tsv", content) == [['"Great" film', "pos"], ['"unclosed', "neg"]]


def test_incomplete_rows_are_counted(read):
    with pytest.warns(UserWarning, match=r"label: 2 \(line 4; line 5\)"):
        assert read("a.csv", 'text,label\n"a\nb",x\n,x\nc\n') == [["a\nb", "x"]]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (
            "a.csv",
            "Title\nreview;stars\na;1",
            "line 2: there is no column.*'review', 'stars'",
        ),
        (
            "a.csv",
            "text,label\na,x\nb, c,x",
            "line 3: this row has more.*'text', 'label'",
        ),
        (
            "a.csv",
            'text,label\na,x\n"b,x\nc,x',
            "line 3: a quotation mark.*'text', 'label'",
        ),
        ("a.csv", "text,label,Text\na,x,b", "line 1: more than one column"),
        ("a.csv", "text,label\na,\n", "no row has both"),
        ("a.csv", "", "no column"),
        (
            "a.jsonl",
            '{"text": "a", "label": 1}\n\n{"text": ',
            "line 3: this is not JSON",
        ),
        ("a.jsonl", '{"text": "a", "label": [1]}', "line 1: 'label' holds a list"),
        (
            "a.json",
            '[{"body": "a", "label": 1}]',
            "no column called 'text'.*'body', 'label'",
        ),
        ("a.xlsx", "text,label", "not xlsx"),
        ("a.xls", "", "save this as"),
    ],
)
def test_a_broken_file_gets_its_cause_line_and_columns(read, name, content, message):
    with pytest.raises(ValueError, match=f"{name}.*{message}"):
        read(name, content)


texts = st.text('a1=+@ ,;\t"\n_x0é中\x0b', min_size=1).map(str.strip).filter(bool)


@given(st.lists(texts, min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_whatever_pandas_writes_is_read_back(tmp_path_factory, texts, mark):
    path = tmp_path_factory.getbasetemp() / "round.csv"
    pd.DataFrame({"text": texts, "label": "x"}).to_csv(path, sep=mark, index=False)
    assert list(read_labelled(path)["text"]) == texts


def test_a_sample_for_labelling_stays_text_and_comes_back(tmp_path):
    sample = ["=1+1", "+44 20", "@cell", "007", "#N/A", "a\x0bb _x000D_", "二\n行"]
    write_for_labelling(sample, path := tmp_path / "sample.xlsx")
    workbook = openpyxl.load_workbook(path)
    for text, label in workbook.active.iter_rows(min_row=2):
        assert text.data_type == "s"
        label.value = "x"
    workbook.save(path)
    with pytest.raises(FileExistsError):
        write_for_labelling(["other"], path)
    assert list(read_labelled(path)["text"]) == sample


@given(st.text("Lië Sövö-çß’€😀中я!", min_size=1).map(str.strip).filter(bool))
def test_utf8_is_never_taken_for_another_encoding(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "odd.jsonl"
    path.write_text(f'{{"text": "{text}", "label": "x"}}', encoding="utf-8")
    assert list(read_labelled(path)["text"]) == [text]
