"""Whether a text reports on a scam or a hoax, and so may repeat its words without meaning them."""

from winnow.notices.telltales import SearchableText, Telltale

# Scams deny being scams, and tell of readers who took them for one.
_NOT_DENIED = (
    r"(?<!not a )(?<!n't a )(?<!no )(?<!not )(?<!was a )(?<!is it a )(?<!this a )(?<!another )(?<!like a )"
)
_SIGNS = (
    Telltale(rf"{_NOT_DENIED}<scam|scams|scammed|con|swindle|phishing|ponzi>(?!\?)"),
    Telltale(
        r"<scammer|scammers|fraudster|fraudsters|conmen|criminals|crooks|thieves|swindlers|quacks|quackery>"
    ),
    Telltale(rf"{_NOT_DENIED}<fraud|frauds|fraudulent|fraudulently|defrauded|defrauding|deceptive>"),
    Telltale(rf"{_NOT_DENIED}<hoax|hoaxes|fake|bogus|fabricated|deepfake|deepfakes|doctored|phony|sham>"),
    Telltale(r"<false|falsely|untrue|misleading|baseless|unproven|unfounded|unsubstantiated|misinformation>"),
    Telltale(r"<debunk|debunks|debunked>", r"fact[- ]<check|checks|checked|checkers|checking>"),
    Telltale(r"no (?:\w+ )?<evidence|proof>", r"is not <true>", r"never <endorsed|existed>"),
    Telltale(r"<victim|victims|duped|tricked|conned|lured>", r"<lost> (?:\w+ ){0,3}(?:[$£€]|savings)"),
    Telltale(
        r"<prosecutors|indicted|indictment|convicted|sentenced|jailed|arrested|fined|banned>",
        r"trading <standards>",
    ),
    Telltale(
        r"(?:police|regulators?|watchdog|officials|authorit\w+|agency|commission|experts|doctors|fda|ftc"
        r"|bank)"
        r"(?: \w+){0,3} <warn|warns|warned|warning|urged>",
        r"<warning> letters?",
        r"<regulator|regulators|watchdog|fda|ftc|judge|court> "
        r"(?:has |have )?(?:ordered|ruled|found|told|seized)",
    ),
    Telltale(
        r"<sellers|promoters|marketers|vendors|operators|recruiters> "
        r"(?:\w+ )?(?:say|said|claim\w*|promis\w+|tell|told)"
    ),
    Telltale(
        r"<cautioned|cautions|sceptical of|skeptical of>",
        r"<side effects> (?:can )?include",
        r"<more research|further research|larger trials>",
    ),
    Telltale(
        r"<tried|unable> to withdraw",
        r"(?:refused|demanded|seeking) (?:a )?<refund|refunds>",
        r"never <saw|got> (?:\w+ ){1,2}(?:again|back)",
    ),
    Telltale(
        r"too good to be <true>",
        r"red <flags|flag>",
        r"(?:does|do|did) <nothing|not> (?:work|cure)",
        r"how to <spot|avoid>",
        r"<beware>",
    ),
    Telltale(
        r"<told|tells|urged|urges|promised|promising|invited|pressured> "
        r"(?:visitors|buyers|customers|investors|savers|users|people|followers|them|him|her) (?:that|to)",
        r"<complaints|complained>",
        r"<nothing to do> with (?:it|the)",
        r"(?:was|were|is|been) <shut down|closed down|raided>",
    ),
    Telltale(
        r"<advert|adverts|advertisement|advertisements|ads|ad|message|messages|posts|post|emails|leaflets>"
        r"(?: \w+){0,4} (?:claim|claims|claimed|claiming|promis\w+|circulat\w+|urg\w+|reads|tells|told|asks)"
    ),
)


def exposure(searched: SearchableText) -> int:
    """How many kinds of sign of such a report the text has."""
    return sum(searched.first(sign) is not None for sign in _SIGNS)
