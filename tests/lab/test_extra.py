import sys

import pytest

from winnow.errors import WinnowError
from winnow.model.sessions import open_session
from winnow_lab.algorithms import require_algorithms
from winnow_lab.extra import import_needing_openmp


def test_a_missing_openmp_gets_its_remedy(tmp_path, monkeypatch):
    (tmp_path / "boosted.py").write_text("raise OSError('Library not loaded: @rpath/libomp.dylib')")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(WinnowError, match="brew install libomp"):
        import_needing_openmp("boosted")


def test_a_missing_onnxruntime_gets_its_remedy(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(WinnowError, match=r"Install Winnow with Python 3\.14"):
        open_session(b"")
    with pytest.raises(WinnowError, match="need onnxruntime"):
        require_algorithms(["logistic", "forest"])
    require_algorithms(["logistic"])
