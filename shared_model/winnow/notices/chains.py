"""Chain messages: texts that ask to be passed on."""

from winnow.notices.exposure import exposure
from winnow.notices.telltales import SearchableText, Telltale

_IT = r"(?:(?:this|it)(?: (?:message|msg|text|warning|post|notice|prayer|info|on|along))* )?"
_NOT_REPORTED = "(?<!s to )(?<!them to )(?<!people to )(?<!you to )"  # as in "asks users to forward it"
_PASS = f"{_NOT_REPORTED}(?:forward|fwd|send|pass|share|resend|circulate|repost)"
_MANY = r"(?:at least )?(?:\d+|three|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|twenty)"
# No article's plea to be shared goes this far.
_DEMAND = Telltale(
    r"<forwarded> (?:as received|many times)",
    rf"{_PASS} {_IT}(?:to|with) (?:\w+ ){{0,4}}your (?:\w+ )?<contacts|contact>",
    r"<copy>,? (?:and|&) <paste|repost> (?:this |it )?(?:to|on|onto|as|into) your "
    r"(?:own )?(?:status|wall|timeline|page|profile|feed)",
    r"<copy>,? (?:and|&) <paste>[,.!]* (?:do not|don't|not) (?:just )?share",
    r"(?:do not|don't) break (?:the|this) <chain>",
)
_MASS_PLEA = Telltale(
    rf"{_PASS} {_IT}(?:to|with) {_MANY} (?:\w+ )?<people|friends|contacts|groups|others|women>",
    rf"{_PASS} {_IT}(?:to|with|in) <everyone|everybody|every|all|as many>(?! (?:of )?(?:our|the readers))",
    r"<repost|forward|share|send> (?:this|it) [^.]{0,50} or (?:else|you|your)",
    r"(?:copied|shared|sent) as <received>",
    r"if you (?:do not|don't|fail to) <forward|resend|repost|share|send> (?:this|it)",
    r"<copy|paste> (?:this|it) (?:to|on|onto|as|into) your (?:own )?(?:status|wall|timeline)",
    r"<pass> this (?:message|warning) on",
    r"(?:every|each) time (?:this|it)(?: \w+)? is <forwarded|shared>",
)
_PLEA = Telltale(
    rf"{_PASS} {_IT}(?:to|with) your <family|friends|loved|groups>",
    r"<please|pls|plz|kindly> (?:forward|circulate|repost|share|pass|copy)",
    r"<pass> (?:it|this) (?:on|along)",
    r"<share|forward> (?:this )?(?:widely|before)",
    r"<tell|warn> (?:everyone|everybody|all your|all the)",
    r"<spread> (?:the word|this)",
    r"keep (?:it|this) <going>",
)
_HEARSAY = Telltale(
    r"(?:my|a|our) (?:\w+'s )?<cousin|friend|neighbour|neighbor|sister|brother|aunt|uncle|niece|nephew"
    r"|colleague|husband|wife>(?:'s \w+)?,? (?:who |that )?(?:works|is an?|at the|in the)",
    r"(?:just )?(?:got|received|had) this <from|message>",
    r"(?:could|may|might|can) <save> (?:a life|lives|someone)",
    r"(?:years? of )?(?:bad|good) <luck> (?:for|will|within)",
    r"your (?:\w+ )?<account|whatsapp|phone|profile> will be",
    r"(?:do not|don't) <open|answer|accept|ignore|delete|drink|eat>",
    r"this is not a <joke|hoax|drill>",
    r"<announced|confirmed> (?:on|by) (?:the )?(?:radio|news|tv|police)",
    r"for (?:every|each) <share|forward>",
    r"before (?:it(?:'s| is| gets)|they) <deleted|delete|removed|remove|taken|take>",
)
_DESCRIBED = Telltale(
    r"(?:the|a|one) (?:\w+ )?<message|messages|post|posts|text|rumour|rumor|hoax>,? (?:\w+ ){0,3}"
    r"(?:which \w+|claim\w*|circulating|urg\w+|reads|says|said|asks|tells|ends|is (?:false|fake|a hoax))",
    r"<chain> (?:message|letter|email|post)s?",
    r"<spokesman|spokeswoman|spokesperson|debunked>",
)
_APPEAL = Telltale(r"<missing|last seen>")
_LONGEST_MESSAGE = 2_000


def chain_quote(searched: SearchableText) -> str | None:
    call = searched.own(_DEMAND)
    is_short = len(searched.text) <= _LONGEST_MESSAGE
    if is_short and not call:
        call = searched.own(_MASS_PLEA)
    if is_short and not call and (plea := searched.own(_PLEA)) and searched.own(_HEARSAY):
        call = plea
    if not call:
        return None
    # Chain messages warn of scams too, but an honest warning or appeal asks only to be shared.
    is_plain = is_short and (searched.own(_DEMAND) or searched.own(_HEARSAY))
    if searched.first(_APPEAL) and not is_plain:
        return None
    allowed = 2 if is_plain and not searched.first(_DESCRIBED) else 0
    return call.sentence if exposure(searched) <= allowed else None
