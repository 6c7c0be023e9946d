import pytest
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from support.server import Server

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("home")) as server:
        yield server


@pytest.fixture(scope="module")
def document(server):
    return schemathesis.openapi.from_url(f"{server.url}/api/v1/openapi.json")


def test_the_document_is_valid_and_says_what_needs_the_token(document):
    document.validate()
    paths = document.raw_schema["paths"]
    assert paths["/api/v1/check"]["post"]["security"] == [{"header": []}]
    assert paths["/api/v1/flags"]["get"]["security"] == [{"header": [], "token": []}]
    assert [path for path in paths if "<" in path] == [] and "/api/v1/inbox/claims/{id}" in paths


def test_every_route_keeps_to_the_document(server, document, subtests):
    headers = {"X-Winnow": "1", "Authorization": f"Bearer {server.token}"}

    @settings(max_examples=20)
    @given(st.data())
    def fuzz(operation, data):
        mode = data.draw(st.sampled_from(schemathesis.GenerationMode))
        case = data.draw(operation.as_strategy(mode, headers=headers))
        case.call_and_validate(headers=headers, checks=CHECKS)

    # These download from the internet or write outside the data folder; their own tests give them stand-ins.
    for operation in document.exclude(
        path_regex="/(updates?|autostart|installation/copy|inbox|flags/team(/sync)?)$"
    ).get_all_operations():
        with subtests.test(operation.ok().label):
            fuzz(operation.ok())
