import gzip
import quopri

import pytest
from hypothesis import given
from hypothesis import strategies as st

from winnow.errors import WinnowError
from winnow.files.pages import read_page, read_text
from winnow.limits import MAX_PAGE_BYTES

WORDS = "The café’s “plan” costs £5 – naïvely."


def archive(html):
    """As Chromium's "Webpage, Single File" writes it."""
    part = b"--cut\r\nContent-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n%s\r\n"
    head = b'From: <Saved by Blink>\r\nContent-Type: multipart/related;\r\n\tboundary="cut"\r\n\r\n'
    return head + part % quopri.encodestring(html) + part % b"<p>A frame</p>" + b"--cut--\r\n"


@pytest.fixture
def saved(tmp_path):
    def saved(name, data):
        (tmp_path / name).write_bytes(data)
        return tmp_path / name

    return saved


@pytest.mark.parametrize(
    ("declaration", "encoding", "words"),
    [
        ("", "utf-8", WORDS),
        ("", "cp1252", WORDS),
        ('<meta charset="iso-8859-1">', "cp1252", WORDS),
        ('<meta http-equiv="Content-Type" content="text/html; charset=macintosh">', "mac-roman", WORDS),
        ("<meta charset=koi8-r>", "koi8-r", "Паром"),
        ("<meta charset=windows-1252>", "utf-8-sig", WORDS),
        ("<meta charset=utf-8>", "utf-16", WORDS),
        ("<meta charset=nonsense>", "utf-8", WORDS),
    ],
)
def test_a_page_is_decoded_as_a_browser_would(saved, declaration, encoding, words):
    html = f"<html><head>{declaration}</head><p>{words}</p>"
    assert read_page(saved("a.html", html.encode(encoding))) == html
    assert read_page(saved("a.HTM.gz", gzip.compress(html.encode(encoding)))) == html


def test_a_single_file_page_gives_the_page_and_not_its_frames(saved):
    html = f"<meta charset=windows-1252><p>{WORDS * 5}</p>"
    assert read_page(saved("a.mhtml", archive(html.encode("cp1252")))) == html


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_text_reads_as_notepad_saves_it(saved, encoding):
    assert read_text(saved("a.txt", f"{WORDS}\r\n{WORDS}".encode(encoding))) == f"{WORDS}\n{WORDS}"


def test_faults_name_their_cause(saved, tmp_path):
    for path, cause in [
        (tmp_path / "gone.html", "There is no file"),
        (tmp_path, "Can't read"),
        (saved("large.html", b" " * (MAX_PAGE_BYTES + 1)), "over Winnow's limit"),
        (saved("bomb.html.gz", gzip.compress(b" " * 10_000_000)), "unpacks to over"),
        (saved("letter.mhtml", b"Subject: hello\r\n\r\nNo page here."), "holds no web page"),
    ]:
        with pytest.raises(WinnowError, match=cause):
            read_page(path)


@given(st.integers(0, 300), st.binary(max_size=40))
def test_a_damaged_single_file_page_gives_text_or_a_message(saved, place, insert):
    data = archive(b"<p>Words</p>")
    try:
        assert read_page(saved("a.mht", data[:place] + insert + data[place:])).encode()
    except WinnowError as error:
        assert error.code == "bad-file"
