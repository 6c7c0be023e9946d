"""The ways in which a pitch calls on its reader to act."""

import re

from winnow.notices.telltales import SearchableText, Telltale

_SUM = r"(?:[$£€₹₦]\d[\d,.]*k?|\d[\d,.]*k? ?(?:dollars|pounds|euros|naira|rupees|usdt?|btc|eth))"
_OPENS = r"(?:^|(?<=[.!?:,] )|(?<=so )|(?<=just )|(?<=simply )|(?<=and )|(?<=kindly )|(?<=please ))"

_THE_SITES_OWN = re.compile(
    r"newsletter|your inbox|subscribe|podcast|\bnews\b|coverage|stories|to read|updates", re.IGNORECASE
)

_CALLS = (
    Telltale(  # to sign up or order
        rf"{_OPENS}<order|claim|join|register|sign up|reserve|grab|secure|apply|invest|buy|enrol|enroll"
        rf"|download|book"
        r"|request|choose|get|try|call|start|stock up|act> "
        r"(?:it |us )?(?:now|today|here|below|yours?|instant|before)",
        r"<readers|viewers> (?:over \d+ )?(?:can|may|who) (?:\w+ )?(?:order|claim|get|try|receive|invest|sign"
        r"|register|join)",
        rf"{_OPENS}to <take part|participate|begin|get started|order|claim|join>,? \w+",
        r"join (?:my|our) (?:\w+ ){0,2}<group|club>",
        r"place your <order>",
        r"<open|create|activate|fund|funded> (?:an|your|a free|the) account",
    ),
    Telltale(  # to follow a link
        r"<click|tap|clicking|tapping|scan> (?:on )?(?:here|below|the|this|your)(?! to (?:read|view|listen)| "
        r"for more)",
        r"<link|form|button|address> (?:below|above|provided|shown|here|in (?:my )?bio|at the end)",
        r"(?:this|my|our|private|invitation|through the|via the|use the|here is the) <link>",
        r"<fill|fills|filling> (?:in|out) the (?:\w+ )?form",
        r"<official> (?:web ?site|site|store)",
        r"(?:order|buy|bought|sold|available)\w* (?:\w+ ){0,3}(?:this|its|our|the \w+'s) <page|website|shop>",
    ),
    Telltale(  # to get in touch
        r"(?:on|via|our|my|or|vip) <whatsapp|telegram>(?! channel for| for)",
        rf"{_OPENS}<dm|inbox> (?:me|us|for|to)",
        r"send (?:me |us )?a <dm>",
        r"send (?:me|us) a <message>",
        rf"{_OPENS}<message|contact|email|text|ask|reach|add> "
        rf"(?:me|us|him|her|our|the admin|yes)(?! at| with)",
        r"<manager|adviser|advisor|consultant|specialist|operator|agent> will "
        r"(?:call|ring|phone|telephone|contact)",
    ),
    Telltale(  # to hand something over
        r"(?:leave|enter|send|submit|confirm|with) (?:us )?your (?:\w+,? ){0,3}"
        r"<name|number|details|passport|phrase|password>",
        r"(?:connect|verify|link) your <wallet|address>",
        r"<send|sending|sent|transfer> (?:any amount|between [\d$£€]|[\d.]+ (?:btc|eth)"
        r"|[^.]{0,40}(?:wallet|my address))",
        r"(?:processing|activation|release|handling|registration|upfront|small|legal|courier|insurance) "
        r"<fee|charge>",
    ),
    Telltale(  # to put in a first sum
        rf"<deposit|investment|stake|payment|contribution|minimum|entry> "
        rf"(?:of|is|from)? ?(?:just |only |from )?{_SUM}",
        rf"<deposit|deposited|invest|start|started|began|begin|put in> "
        rf"(?:with |at |from |just |only |as little as )*{_SUM}",
    ),
    Telltale(  # to hurry
        r"(?:\d+|few|only \w+) (?:\w+ )?<places|spots|slots|spaces|bottles|packs|units|invitations"
        r"|applications|hours>"
        r" (?:\w+ ){0,2}(?:left|remain\w*|available|accepted|issued)",
        r"<places|spots|slots|spaces|positions|stock|stocks|supplies|orders|allocation|bottles> "
        r"(?:of \w+ )?(?:are|is) "
        r"(?:\w+ )?(?:limited|running|filling|going|gone|full)",
        r"<limited>[- ](?:time|spots|slots|places|stock)",
        r"while <stock|stocks|supplies|spots|places> (?:lasts?|remain)",
        r"(?:the first|accepting|admitting|only take|room for) \d+ "
        r"(?:more |new )?<people|readers|users|investors|members>",
        r"<hurry>",
    ),
    Telltale(  # to meet a deadline
        r"<offer|promotion|discount|giveaway|event|doors|ups|registration|enrolment|applications|presale"
        r"|price> "
        r"(?:will )?(?:ends?|expires?|closes?|goes up|doubles|is (?:valid|free|open))",
        r"(?:until|before|(?:ends|closes|rises) at) <midnight|tonight>",
        r"<today only|only today|act now|act fast|be quick>",
        r"(?:for|in) the next \d+ <hours|minutes>",
        r"(?:claim|respond|reply|funded|it) within \d+ <hours>",
        r"<before> (?:this|it|they|the \w+) (?:\w+ )?(?:is removed|is banned|is taken|closes?|fix)",
    ),
    Telltale(  # to take a bargain
        r"\d ?% <off|discount>",
        r"<half|reduced|promotional|promo|special|introductory>[- ](?:price|discount|offer)",
        r"(?:your|is) <discounted>",
        r"money[- ]<back>",
        r"free <shipping|delivery|bottle|bottles|trial|specimen|gifts>",
        rf"{_SUM} (?:a|per) <bottle|jar|pack|box>",
        r"not (?:sold|available) in <pharmacies|stores|shops|chemists>",
    ),
)


# Jobs, courses, benefits and savings accounts are offered with sums and deadlines too.
ORDINARY_OFFER = Telltale(
    r"<apprentices|apprenticeships|trainee|trainees|vacancies|recruitment|careers|carers|candidates"
    r"|employer>",
    r"<bursary|admissions|background check>",
    r"<helpline|pension credit|universal credit|tax credit|entitled|citizens advice>",
    r"<switching|switch> (?:\w+ ){0,2}(?:banks?|account|supplier|provider)",
    r"<isa|aer|apy|building society|easy access|federally insured|fdic|fscs>|easy-access",
)


def calls_in(searched: SearchableText) -> int:
    return sum(
        any(not _THE_SITES_OWN.search(each.sentence) for each in searched.sightings(call)) for call in _CALLS
    )
