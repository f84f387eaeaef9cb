import os

import pytest

import oploom
from graphs import op, tensor

SPEC = """\
op: apply
summary: Applies a formula to each element.
inputs:  { x: { type: i32, shape: [N] } }
outputs: { y: { type: i32, shape: [N] } }
compute: y = FORMULA;
"""
GRAPH = {
    "inputs": {"x": tensor("int32", [2], data=[2, -3])},
    "operators": [op("square.apply", "squares", x="x"), op("next.apply", "y", x="squares")],
}


@pytest.fixture
def folders(tmp_path):
    for name, formula in ("square", "x * x"), ("next", "x + 1"):
        (tmp_path / "ops" / name).mkdir(parents=True)
        (tmp_path / "ops" / name / "apply.yaml").write_text(SPEC.replace("FORMULA", formula))
    return [tmp_path / "ops/square", tmp_path / "ops/next"]


def test_ops_come_from_a_folder_or_several(load, folders, device):
    for ops in folders, folders[0].parent, str(folders[0].parent):
        assert load(GRAPH, ops=ops, device=device).run()["y"].tolist() == [5, 10]
    with pytest.raises(oploom.UnsupportedError, match="square.apply"):
        load(GRAPH)


def test_the_variable_adds_folders(load, folders, monkeypatch):
    monkeypatch.setenv("OPLOOM_OPS", f"{os.pathsep}{folders[0]}")
    assert load(GRAPH, ops=folders[1]).run()["y"].tolist() == [5, 10]


def test_a_mistake_in_a_spec_is_placed_in_the_spec(load, folders):
    (folders[0] / "apply.yaml").write_text(SPEC)
    with pytest.raises(oploom.InvalidError, match=r"apply\.yaml:5") as caught:
        load(GRAPH, ops=folders)
    assert caught.value.code == "invalid-spec" and "graph0.json" not in str(caught.value)
