"""The genres that a page can declare, in its markup, its address or its own words."""

import re
from collections.abc import Iterator

from winnow.notices.telltales import SearchableText, Telltale
from winnow.page import Imprint

_LONGEST_LABEL = 120
_LABEL_END = re.compile(r"[.:] | [|–—-] ")
_OPENING_LINES = 3  # the headline among them


class DeclarableGenre:
    """`names` serve as a label anywhere. `sections` only above the headline, in a title or in the address."""

    def __init__(self, names: str, sections: str, types: tuple[str, ...], statement: Telltale) -> None:
        either = f"(?:{names}|{sections})"
        self._name = re.compile(rf"\W*(?:by )?(?:{names})\W*", re.IGNORECASE)
        self._section = re.compile(rf"\W*{either}\W*", re.IGNORECASE)
        self._folder = re.compile(rf"/{either.replace(' ', '[-_]?')}/(?=.)")
        self._title = re.compile(
            rf"^\W{{0,3}}{either} ?[:|–—\])-] |[|–—(\[-] ?{either}(?:[)\]]?$| \|)", re.IGNORECASE
        )
        self._types = types
        self._statement = statement

    def label(self, imprint: Imprint, headline: str) -> str | None:
        """The words with which the page's markup, address or title declares this genre."""
        return next(self._labels(imprint, headline), None)

    def _labels(self, imprint: Imprint, headline: str) -> Iterator[str]:
        yield from (
            text for text in imprint.labels if len(text) <= _LONGEST_LABEL and self._section.fullmatch(text)
        )
        yield from (
            text for text in imprint.bylines if len(text) <= _LONGEST_LABEL and self._name.fullmatch(text)
        )
        yield from filter(self._title.search, dict.fromkeys((headline, *imprint.titles)))
        yield from (folder[0] for folder in self._folder.finditer(imprint.path))
        yield from (name for name in imprint.types if name.lower() in self._types)

    def statement(self, searched: SearchableText) -> str | None:
        """The sentence in which the writer declares it."""
        sighting = searched.own(self._statement)
        return sighting.sentence if sighting else None

    def opening_label(self, text: str) -> str | None:
        """A label in a text's first lines. Further down it is more likely that of an advert or a link."""
        for line in text[:1_000].split("\n", _OPENING_LINES)[:_OPENING_LINES]:
            label = _LABEL_END.split(line[:_LONGEST_LABEL], maxsplit=1)[0]
            if self._name.fullmatch(label):
                return label.strip()
        return None


_THIS = (
    r"(?:this|the following|the above) (?:\w+ )?"
    r"(?:article|story|post|content|feature|piece|page|report|review|column)"
)
_THIS_SITE = r"(?:this|our) (?:web ?site|site|publication|blog|newspaper|page)"

OPINION = DeclarableGenre(
    names=r"opinion|op-?ed|guest (?:essay|column|opinion|commentary)|letters? to the editor"
    r"|(?:the )?editorial board",
    sections=r"opinions|op-?eds|editorials?|commentary|comment|columns?|columnists?|commentisfree|viewpoint",
    types=("opinionnewsarticle",),
    statement=Telltale(
        r"<views|opinions> (?:and opinions )?<expressed> (?:here|above|herein|in this "
        r"(?:article|column|piece|commentary|op-ed|essay|post))? ?"
        r"(?:are|belong to) (?:solely |entirely |strictly )?(?:those of )?(?:the (?:author|writer|columnist)"
        r"|(?:his|her|their|my) own)",
        r"<views|opinions> (?:\w+ ){0,5}are the (?:author|writer|columnist)'s own",
        r"this (?:\w+ )?is an <opinion> (?:piece|column|article)",
    ),
)
SATIRE = DeclarableGenre(
    names=r"satire|satirical(?: news| article)?|parody",
    sections=r"news satire|spoof(?: news)?|humou?r (?:and|&) satire|satire from .{3,40}",
    types=("satiricalarticle",),
    statement=Telltale(
        rf"(?:{_THIS}|{_THIS_SITE}|this|the above) is (?:(?:intended|meant) as |purely |entirely |pure |an? "
        rf"|work of |piece of )*<satire|satirical|parody|spoof>(?= ?[.,;!)]|$| and\b| only| "
        rf"(?:news )?(?:article|piece|story|(?:web)?site|publication))",
        rf"{_THIS} is (?:entirely |purely |a work of )+<fiction|fictional|fictitious>",
        r"(?:all|every|everything|the) (?:\w+ ){0,3}(?:here(?:in)?|on this (?:web)?site|we publish) "
        r"(?:is|are) (?:\w+ ){0,3}<satire|satirical|parody|fiction|fictional|fictitious>",
        r"is an? <satire|satirical|parody> [^.]{0,60}(?:our|we)",
        r"(?:all (?:of )?)?our (?:articles|stories|content) (?:is|are) "
        r"(?:\w+ )?<satire|satirical|fiction|fictional|fictitious>",
        r"we are an? (?:\w+ )?<satire|satirical|parody>",
        r"for <satirical|satire> (?:and \w+ )?purposes",
    ),
)
PAID = DeclarableGenre(
    names=r"(?:sponsored|paid|branded|partner|promoted|advertiser|commercial) "
    r"(?:content|post|article|feature|story|program)"
    r"|advertorials?|advertis(?:ement|ing) feature|paid (?:advertisement|partnership|promotion)(?: with "
    r".{2,60})?"
    r"|(?:(?:sponsored |paid )?content )?(?:sponsored|paid for(?: and (?:posted|presented))?) "
    r"by:?(?: .{2,60})?|(?:paid|sponsored|advertiser|partner) (?:post|content|feature) (?:by|from|for) "
    r".{2,60}"
    r"|brought to you by .{2,60}",
    sections=r"in (?:partnership|association) with .{2,60}|sponsored|promoted|brand ?voice|brand ?spotlight",
    types=("advertisercontentarticle",),
    statement=Telltale(
        rf"{_THIS} (?:is|was|has been) (?:\w+ and )?<sponsored|paid> (?:for )?(?:and \w+ )?by",
        rf"{_THIS} is <brought> to you by",
        rf"(?:{_THIS}|this|the following) is (?:an? )?(?:<sponsored|paid> "
        rf"(?:content|post|article|advert\w*|feature|partnership|promotion|placement|press release))",
        rf"(?:{_THIS}|this) is an <advertorial|advertisement>",
        rf"<sponsored> {_THIS}",
        r"^content (?:\w+ and )?<paid> for by",
        rf"{_THIS} (?:is|was) \w+ [^.]{{0,50}}for (?:our|its|an?) <client|advertiser|sponsor>",
        r"this (?:content|feature|post) (?:is|was) \w+ <in partnership|in association|in collaboration|on "
        r"behalf>",
        r"(?:which|who) <paid> for (?:its|this|the) (?:publication|placement)",
        r"(?:^|produced |published |written |created )in (?:a )?<paid|commercial> "
        r"<partnership|collaboration> with",
        r"(?:we|i) (?:were|was|have been) <paid|compensated> (?:by [^.]{2,40} )?(?:to (?:write|publish)|for) "
        r"this",
        rf"<paid> (?:for|us to (?:write|publish|run)) {_THIS}",
        r"(?:produced|created|written|supplied) (?:\w+ ){0,6}<advertiser|advertising|commercial|brand"
        r"|branded> (?:content )?(?:department|team|studio|partner)",
        r"<newsroom|editorial> (?:\w+ ){0,4}(?:not involved|no role) in "
        r"(?:the |its )?(?:creation|production|preparation)",
    ),
)
PRESS_RELEASE = DeclarableGenre(
    names=r"(?:press|news|media) (?:release|statement)|pr ?newswire|business ?wire|globe ?newswire|accesswire"
    r"|ein presswire",
    sections=r"(?:press|news|media|pub) releases",
    types=("pressrelease",),
    statement=Telltale(
        r"(?<=[/(])\s?<prnewswire|prweb|accesswire|einpresswire|newswire|cnw|marketwired|pressat"
        r"|businesswire>[\w. -]{0,16}[/)]",
        r"\((?:business|globe|access) <wire|newswire>\)",
        r"/ <access|newsfile|ein> ?(?:news|press)?(?:wire|corp\.?) /",
        r"^<newswise> ?[—–-]",
        r"^\W*for <immediate> release",
        r"^<embargoed> (?:for release|until)",
        r"this (?:press|news|media) <release> (?:contains|includes|may contain|was (?:issued|distributed))"
        r"|accuracy of this release",
        r"^(?:media|press|investor)(?: relations)? <contact|contacts|enquiries|inquiries> ?(?::|$)",
        r"^<notes|note> (?:to|for) <editors>",
    ),
)

_SATIRICAL_SITE = Telltale(
    r"(?<!which )is (?:an?|the|your|\w+'s) (?:[\w'-]+,? ){0,3}<satire|satirical|parody|spoof> "
    r"(?:[\w,&-]+ ){0,4}"
    r"(?:(?:web)?site|publication|newspaper|paper|magazine|outlet|blog|source)",
    r"all (?:\w+ ){0,2}(?:articles|stories|content|news) (?:\w+ ){0,4}(?:is|are) "
    r"(?:\w+ ){0,2}<satire|satirical|fiction|fictional|fictitious>",
    r"<satirical> (?:and fictional )?nature of (?:its|our)",
    r"^(?:[\w'-]+ ){0,5}<satire|satirical> news",
)


def satirical_site(small_print: SearchableText) -> str | None:
    """In the small print, these words are about the site itself. In a story they may be about any."""
    sighting = small_print.own(_SATIRICAL_SITE)
    return sighting.sentence if sighting else None
