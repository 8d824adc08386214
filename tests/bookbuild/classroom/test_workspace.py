import json

import pytest

from bookbuild.classroom import workspace


def test_a_students_work_is_never_overwritten(tmp_path):
    source = tmp_path / "_build/html/notebooks/part/a.ipynb"
    source.parent.mkdir(parents=True)
    work = tmp_path / "work"

    def publish(edition):
        source.write_text(json.dumps({"metadata": {"nlpbook": {"edition": edition}}}))
        list(workspace.fill(work, tmp_path / "_build"))
        return sorted(path.name for path in work.rglob("*.ipynb"))

    assert publish("one") == ["a.ipynb"]
    mine = (work / "part/a.ipynb").read_text().replace("{", '{"mine": 1, ', 1)
    (work / "part/a.ipynb").write_text(mine)
    assert publish("one") == ["a.ipynb"]
    assert publish("two") == ["a-two.ipynb", "a.ipynb"]
    (work / "part/a-two.ipynb").write_text("half saved")
    assert publish("two") == ["a-two.ipynb", "a.ipynb"]
    assert (work / "part/a.ipynb").read_text() == mine
    assert (work / "part/a-two.ipynb").read_text() == "half saved"
    with pytest.raises(SystemExit, match="make clean"):
        list(workspace.fill(tmp_path / "_build/mine", tmp_path / "_build"))
