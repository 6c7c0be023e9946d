"""Sites that carry other people's writing, and so say nothing of it. The Public Suffix List lacks these."""

import re
from typing import Literal

_PLATFORM = re.compile(
    r"(?:beehiiv|bitchute|blog|blogger|brighteon|buymeacoffee|facebook|fandom|gab|gettr|github|google|hubpages"
    r"|imgur|instagram|issuu|jimdo|linkedin|livejournal|medium|minds|ning|odysee|over-blog|pastebin|patheos"
    r"|patreon|pinterest|quora|reddit|rumble|scribd|soundcloud|squarespace|steemit|substack|tiktok|truthsocial"
    r"|tumblr|twitter|typepad|vimeo|vk|webs|weebly|weibo|wikia|wikidot|wix|wordpress|x|youtube)\.com"
    r"|(?:altervista|archive|avaaz|change|dreamwidth|miraheze|neocities|wikia)\.org"
    r"|blogspot(?:\.com?)?\.[a-z]{2,3}|(?:dzen|ok|teletype)\.(?:ru|in)|threads\.(?:net|com)"
    r"|archive\.(?:today|ph|is)|bsky\.app|dev\.to|ghost\.io|home\.blog|mastodon\.social|myblog\.it|t\.me"
    r"|telegra\.ph|twitch\.tv|vocal\.media|write\.as|youtu\.be"
)
_AGGREGATOR = re.compile(
    r"(?:allsides|drudgereport|flipboard|memeorandum|msn|newsbreak|smartnews|techmeme|yahoo)\.com"
    r"|(?:apple|ground)\.news|newsnow\.(?:com|co\.uk)|news\.google\.com"
)
_OWN_HOST = re.compile(r"(?:web|old|open|sites|[a-z]{2})\..*")
_AUTHOR = re.compile(r"/(?:(?:c|channel|in|profile|pub|r|s|u|user|view)/)?[^/]+")
_NO_AUTHOR = re.compile(r"/(?:a|p|pulse|tag|topics?|search|watch|shorts|video|home|about|[^/]*\.php)")


def is_platform(domain: str) -> bool:
    return _PLATFORM.fullmatch(domain) is not None


def carrier_kind(site: str) -> Literal["platform", "aggregator"] | None:
    """None for a site whose articles are its own."""
    if is_platform(site):
        return "platform"
    return "aggregator" if _AGGREGATOR.fullmatch(site) else None


def is_own_host(host: str) -> bool:
    """Whether a platform's host is an edition of its own, and not an author's."""
    return _OWN_HOST.fullmatch(host) is not None


def author_path(path: str) -> str:
    """The start of a path on a platform that names the author, if any does."""
    found = _AUTHOR.match(path)
    return found[0] if found and not _NO_AUTHOR.fullmatch(found[0]) else ""
