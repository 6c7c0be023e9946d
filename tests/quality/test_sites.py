"""The three published lists of site ratings."""

import pytest

from winnow.files.tables import read_table
from winnow_evidence.sites import SiteRatings

CRED, LIN, WIKIPEDIA = "CRED-1", "Lin et al.", "Wikipedia's perennial sources"


@pytest.fixture(scope="module")
def ratings(data, tmp_path_factory):
    ratings = SiteRatings(tmp_path_factory.mktemp("sites"))
    report = ratings.import_files(sorted((data / "sites").iterdir()))
    assert report.left_out <= 4 and not report.mendable
    return ratings


def entries(ratings, address):
    return {rating.list: rating.site for rating in ratings.for_page(f"https://{address}").ratings}


@pytest.mark.parametrize(("name", "file"), [(CRED, "sites-cred1.csv"), (LIN, "sites-lin2023.csv")])
def test_each_listed_site_finds_its_list(data, ratings, name, file):
    domains = [row.text("domain") for row in read_table(data / "sites" / file, ["domain"])]
    assert sum(name in entries(ratings, domain) for domain in domains) >= 0.999 * len(domains)


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ("www.newyorker.com/news/a", {LIN: "newyorker.com", WIKIPEDIA: "newyorker.com"}),
        (
            "www.newyorker.com/humor/borowitz-report/a",
            {
                CRED: "newyorker.com/humor",
                LIN: "newyorker.com/humor/borowitz-report",
                WIKIPEDIA: "newyorker.com",
            },
        ),
        ("www1.breitbart.com/a", dict.fromkeys([CRED, LIN, WIKIPEDIA], "breitbart.com")),
        ("m.infowars.com/a", dict.fromkeys([CRED, LIN, WIKIPEDIA], "infowars.com")),
        ("www.google.com/maps/a", {WIKIPEDIA: "google.com/maps"}),
        ("www.nyse.com/quote/xnys:twtr", {}),
        ("reuters.com.news.example/a", {}),
        ("a-new-blog.wordpress.com/a", {}),
        ("a-new-blog.blogspot.com/a", {}),
        ("medium.com/@a-new-writer/a", {}),
    ],
)
def test_well_known_addresses(ratings, address, expected):
    assert entries(ratings, address) == expected
