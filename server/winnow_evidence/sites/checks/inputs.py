"""Site checks of what a command was given: addresses to visit, and tables of articles."""

from collections.abc import Callable, Iterator, Sequence

from winnow.checker import page_of
from winnow.errors import WinnowError
from winnow.files.items import address_named, names_table, read_items
from winnow.mirrors import original_address
from winnow.model.stack import Stack
from winnow_evidence.sites.checks.answers import SiteCheck
from winnow_evidence.sites.checks.crawl import crawl
from winnow_evidence.sites.checks.sample import Sample, calibration_of
from winnow_evidence.sites.scope import site_of
from winnow_evidence.updates import counted


def check_sites(stack: Stack, inputs: Sequence[str], fault: Callable[[str], None]) -> Iterator[SiteCheck]:
    """Each site once. One that the inputs give no article of is visited. `fault` hears of unusable rows."""
    calibration = calibration_of(stack)
    for name in inputs:
        if not (address_named(name) or names_table(name)):
            remedy = "Give an address such as https://news.example, or a table with a `url` column."
            raise WinnowError("bad-file", f"{name} is neither a site's address nor a table. {remedy}")
    samples: dict[str, Sample] = {}
    addresses: dict[str, list[str]] = {}
    homeless = []
    for item in read_items(inputs):
        try:
            if item.error:
                raise item.error
            if not (site := site_of(item.request.get("url", ""))):
                homeless.append(item.id)
            elif item.needs_fetching:
                addresses.setdefault(site, []).append(original_address(item.request["url"]))
            else:
                page = page_of(*map(item.request.get, ("html", "text", "title", "url")))
                samples.setdefault(site, Sample(site=site)).add(stack, page, item.request["url"])
        except WinnowError as error:
            fault(f"{item.id}: {error.message}")
    if homeless:
        rows = f"{counted(len(homeless), 'row')} (first: {homeless[0]})"
        fault(f"Left out {rows} with no web address to tell a site by. Put one in a column named url.")
    for sample in samples.values():
        yield sample.result(calibration)
    for site, urls in addresses.items():
        if site not in samples:
            yield crawl(stack, urls).result(calibration)
