"""Whether a text reports on a scam or a hoax, and so may repeat its words without meaning them."""

from winnow.notices.cues import Cue, Wording

# Scams deny being scams, and tell of readers who took them for one.
_NOT_DENIED = (
    r"(?<!not a )(?<!n't a )(?<!no )(?<!not )(?<!was a )(?<!is it a )(?<!this a )(?<!another )(?<!like a )"
)
_SIGNS = (
    Cue(rf"{_NOT_DENIED}<scam|scams|scammed|con|swindle|phishing|ponzi>(?!\?)"),
    Cue(r"<scammer|scammers|fraudster|fraudsters|conmen|criminals|crooks|thieves|swindlers|quacks|quackery>"),
    Cue(rf"{_NOT_DENIED}<fraud|frauds|fraudulent|fraudulently|defrauded|defrauding|deceptive>"),
    Cue(rf"{_NOT_DENIED}<hoax|hoaxes|fake|bogus|fabricated|deepfake|deepfakes|doctored|phony|sham>"),
    Cue(r"<false|falsely|untrue|misleading|baseless|unproven|unfounded|unsubstantiated|misinformation>"),
    Cue(r"<debunk|debunks|debunked>", r"fact[- ]<check|checks|checked|checkers|checking>"),
    Cue(r"no (?:\w+ )?<evidence|proof>", r"is not <true>", r"never <endorsed|existed>"),
    Cue(r"<victim|victims|duped|tricked|conned|lured>", r"<lost> (?:\w+ ){0,3}(?:[$£€]|savings)"),
    Cue(
        r"<prosecutors|indicted|indictment|convicted|sentenced|jailed|arrested|fined|banned>",
        r"trading <standards>",
    ),
    Cue(
        r"(?:police|regulators?|watchdog|officials|authorit\w+|agency|commission|experts|doctors|fda|ftc"
        r"|bank)"
        r"(?: \w+){0,3} <warn|warns|warned|warning|urged>",
        r"<warning> letters?",
        r"<regulator|regulators|watchdog|fda|ftc|judge|court> "
        r"(?:has |have )?(?:ordered|ruled|found|told|seized)",
    ),
    Cue(
        r"<sellers|promoters|marketers|vendors|operators|recruiters> "
        r"(?:\w+ )?(?:say|said|claim\w*|promis\w+|tell|told)"
    ),
    Cue(
        r"<cautioned|cautions|sceptical of|skeptical of>",
        r"<side effects> (?:can )?include",
        r"<more research|further research|larger trials>",
    ),
    Cue(
        r"<tried|unable> to withdraw",
        r"(?:refused|demanded|seeking) (?:a )?<refund|refunds>",
        r"never <saw|got> (?:\w+ ){1,2}(?:again|back)",
    ),
    Cue(
        r"too good to be <true>",
        r"red <flags|flag>",
        r"(?:does|do|did) <nothing|not> (?:work|cure)",
        r"how to <spot|avoid>",
        r"<beware>",
    ),
    Cue(
        r"<told|tells|urged|urges|promised|promising|invited|pressured> "
        r"(?:visitors|buyers|customers|investors|savers|users|people|followers|them|him|her) (?:that|to)",
        r"<complaints|complained>",
        r"<nothing to do> with (?:it|the)",
        r"(?:was|were|is|been) <shut down|closed down|raided>",
    ),
    Cue(
        r"<advert|adverts|advertisement|advertisements|ads|ad|message|messages|posts|post|emails|leaflets>"
        r"(?: \w+){0,4} (?:claim|claims|claimed|claiming|promis\w+|circulat\w+|urg\w+|reads|tells|told|asks)"
    ),
)


def exposure(wording: Wording) -> int:
    """How many kinds of sign of such a report the text has."""
    return sum(wording.first(sign) is not None for sign in _SIGNS)
