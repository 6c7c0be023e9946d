"""Scorers come from strangers' bundles."""

import os
import subprocess
import sys

import numpy as np
import pytest
from onnx import TensorProto, helper, numpy_helper

from winnow.model.scorers.distances import Neighbours, stored
from winnow.model.scorers.graph import ROWS, Graph

SECRET = np.array([[1234.0]], np.float32)


def adding(tensor, place):
    """A graph that adds the tensor to its input."""

    def value(name):
        return helper.make_tensor_value_info(name, TensorProto.FLOAT, [None, 1])

    nodes, initialisers = [helper.make_node("Add", [ROWS, "addend"], ["sum"])], []
    if place == "initialiser":
        initialisers.append(tensor)
    elif place == "constant":
        nodes.insert(0, helper.make_node("Constant", [], ["addend"], value=tensor))
    else:
        branch = helper.make_graph(
            [helper.make_node("Constant", [], ["inner"], value=tensor)], "branch", [], [value("inner")]
        )
        initialisers.append(numpy_helper.from_array(np.array(True), "yes"))
        nodes.insert(0, helper.make_node("If", ["yes"], ["addend"], then_branch=branch, else_branch=branch))
    graph = helper.make_graph(nodes, "adding", [value(ROWS)], [value("sum")], initialisers)
    model = helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 17)])
    return Graph.of(model.SerializeToString(), np.arange(1))


@pytest.mark.parametrize("place", ["initialiser", "constant", "subgraph"])
def test_a_graph_cannot_read_a_file(place, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "secret.bin").write_bytes(SECRET.tobytes())
    tensor = numpy_helper.from_array(SECRET, "addend")
    assert adding(tensor, place).scores(np.zeros((1, 1))) == SECRET

    tensor.ClearField("raw_data")
    tensor.data_location = TensorProto.EXTERNAL
    tensor.external_data.add(key="location", value="secret.bin")
    with pytest.raises(ValueError, match="refers to another file"):
        adding(tensor, place).scores(np.zeros((1, 1)))


def test_running_a_graph_leaves_no_telemetry_and_starts_no_threads(tmp_path):
    graph = adding(numpy_helper.from_array(SECRET, "addend"), "initialiser").arrays["onnx"].tobytes()
    script = """
import os, sys, psutil
from winnow.model.sessions import open_session
assert "onnxruntime" not in sys.modules
graph = sys.stdin.buffer.read()
first = open_session(graph)
threads = psutil.Process().num_threads()
second = open_session(graph)
print(os.environ["ORT_DISABLE_TELEMETRY"], psutil.Process().num_threads() - threads)
"""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("ORT_", "XDG_"))}
    done = subprocess.run(
        [sys.executable, "-c", script], input=graph, capture_output=True, env=kept | {"HOME": str(tmp_path)}
    )
    assert done.stdout.split() == [b"1", b"0"], done.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("damage", [{"columns": [0, 10**9]}, {"columns": [-5, 1]}, {"ends": [0, 10**9, 2]}])
def test_stored_rows_that_point_outside_themselves_are_refused(damage):
    arrays = stored(np.eye(2)) | {"votes": np.eye(2), "k": np.array(1)}
    assert Neighbours(arrays).scores(np.eye(2)).argmax(axis=1).tolist() == [0, 1]
    with pytest.raises(ValueError, match=r"indices|indptr|index"):
        Neighbours(arrays | {name: np.array(values) for name, values in damage.items()}).scores(np.eye(2))
