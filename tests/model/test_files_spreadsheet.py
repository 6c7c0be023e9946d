import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from winnow.files.spreadsheet import csv_lines, escape, unescape


def written(value):
    return "".join(csv_lines(["a"], [{"a": value}], byte_order_mark=False))


@pytest.mark.parametrize("formula", ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "\t=1", "\r=1", "＝1"])
def test_a_formula_becomes_text(formula):
    assert written(formula) == f'"a"\r\n"\'{formula}"\r\n'


def test_numbers_and_ordinary_text_are_left_alone():
    lines = csv_lines(["=n", "b", "c", "d", "e"], [{"=n": -1.5, "b": "-3", "c": "a;=1", "d": ["x"]}])
    assert list(lines) == ['\ufeff"\'=n","b","c","d","e"\r\n', '-1.5,"-3","a;=1","[""x""]",""\r\n']


@given(st.text(st.sampled_from("'=+-@ \t\r\n\",;1a")))
def test_any_text_comes_back_whole(text):
    _, [cell] = csv.reader(io.StringIO(written(text), newline=""))
    assert cell == escape(text)
    assert unescape(cell) == text
