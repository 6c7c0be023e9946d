from support.lab import lab_json


def test_the_audit_finds_isots_giveaway_untold(data):
    first = lab_json("audit", data / "papers" / "isot_sample.jsonl.gz")["findings"][0]["evidence"]
    assert first["term"] == "(Reuters)"
    assert first["accuracy"] > 0.99
