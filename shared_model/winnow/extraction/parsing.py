"""From markup to a tree, within limits."""

from lxml import etree

from winnow import limits
from winnow.errors import WinnowError

type Element = etree._Element

CONTAINERS = frozenset(
    {"html", "body", "main", "article", "section", "div", "td", "form", "center"}
    | {"header", "aside", "footer", "nav"}
)
_NEVER_READ = (
    *("script", "style", "noscript", "svg", "math", "iframe", "object", "canvas", "audio", "video"),
    *("select", "textarea", "datalist", "template", "title", "rt", "rp"),
)
_LONG_TAG = 32_000
_REMEDY = "Check the article's text instead."


def parse(html: str) -> Element:
    limits.refuse_above(limits.MAX_PAGE_CHARS, len(html), "The page", "characters", _REMEDY)
    markup = html.encode(errors="replace")
    if len(markup) > limits.MB or _may_have_long_tag(markup):
        _refuse_above_tag_limit(markup.count(b"</"))
        etree.fromstring(markup, _parser(_Counter()))
    parser = _parser()
    root = etree.fromstring(markup, parser) if markup else None
    if any(error.type == etree.ErrorTypes.ERR_RESOURCE_LIMIT for error in parser.error_log):
        raise WinnowError(
            "too-deep",
            f"The page nests more than Winnow's limit of {limits.MAX_PAGE_DEPTH:,} elements. {_REMEDY}",
        )
    if root is None:
        return etree.Element("html")
    root.extend(list(root.itersiblings()))  # Browsers show what follows </html>.
    return root


def _parser(target: object = None) -> etree.HTMLParser:
    """A new parser, since threads cannot share one."""
    return etree.HTMLParser(
        encoding="utf-8",
        remove_comments=True,
        remove_pis=True,
        collect_ids=False,
        huge_tree=True,
        target=target,
    )


def _may_have_long_tag(markup: bytes) -> bool:
    """Whether some long stretch follows a "<" that is still open. Most long stretches are scripts."""
    is_open = False
    for start in range(0, len(markup), _LONG_TAG):
        opened, closed = (markup.rfind(bracket, start, start + _LONG_TAG) for bracket in (b"<", b">"))
        if is_open and closed < 0:
            return True
        is_open = opened > closed
    return False


def _refuse_above_tag_limit(tags: int) -> None:
    limits.refuse_above(limits.MAX_PAGE_TAGS, tags, "The page", "tags", _REMEDY)


class _Counter:
    """Holds a page to the limits without building its tree, which is quadratic in a tag's attributes."""

    tags = 0

    def start(self, _tag: str, attributes: dict[str, str]) -> None:
        self.tags += 1
        _refuse_above_tag_limit(self.tags)
        limits.refuse_above(limits.MAX_TAG_ATTRIBUTES, len(attributes), "A tag", "attributes", _REMEDY)

    def close(self) -> None:
        """lxml requires this of a parser's target."""


def keep_visible(root: Element) -> None:
    """Empty what is not text on the page. Removing it would leave runs of text that lxml joins slowly."""
    for element in list(root.iter(_NEVER_READ)):
        if element.get("shadowrootmode") is None:
            element.clear(keep_tail=True)


def raw_text(element: Element) -> str:
    text: str = etree.tostring(element, method="text", encoding=str, with_tail=False)
    return text


def text_of(element: Element) -> str:
    return " ".join(raw_text(element).split())
