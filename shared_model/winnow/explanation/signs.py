"""The habits of writing that make sense to a reader as reasons, and how to say them.

Other features (stop words, word length and so on) count in the score and show under the details, but explain nothing.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

from winnow.explanation import showing as show
from winnow.explanation.prose import Prose
from winnow.model.manifest import RELIABLE, SATIRE, UNRELIABLE

SOUND, DOUBTFUL, SPOOF = (RELIABLE,), (UNRELIABLE, SATIRE), (SATIRE,)


@dataclass(frozen=True, eq=False)
class Sign:
    features: tuple[str, ...]  # whose weight is the sign's, beside that of its words
    label: str
    suggests: tuple[str, ...]  # the classes that it is a fair reason for
    sentence: str
    cues: tuple[str, ...]  # lists of `cues.toml`
    show: Callable[[Prose, int, int], str | None]
    least: int = 2  # different examples: one word may be chance, or the subject
    in_headline: bool = False


@dataclass(frozen=True)
class Lack:
    features: tuple[str, ...]
    label: str
    sentence: str
    mark: str  # refutes it at a glance
    refuted_by: re.Pattern[str]  # anywhere in the headline or the text, quotations included


# fmt: off
SIGNS = (
    Sign(("reporting_rate", "attributed_quotes"), "Named speakers", SOUND, "It says who said what", ("speech",), show.with_speaker),
    Sign(("named_source_rate",), "Cited sources", SOUND, "It points to its sources", ("sources",), show.as_it_is, least=1),
    Sign(("right_of_reply_rate",), "Right of reply", SOUND, "It notes a denial, a request for comment or what could not be verified", ("reply",), show.as_it_is, least=1),
    Sign(("date_rate", "temporal_rate"), "Dates", SOUND, "It says when things happened", ("dates",), show.date),
    Sign(("number_rate",), "Figures", SOUND, "It gives specific figures", ("figures",), show.as_it_is),
    Sign(("tentative_rate",), "Marked doubt", SOUND, "It marks what is uncertain", ("hedges",), show.as_it_is),
    Sign(("hearsay_rate",), "Hearsay", (UNRELIABLE,), "It passes on claims at second hand", ("hearsay",), show.in_tone),
    Sign(("loaded_rate",), "Loaded language", DOUBTFUL, "It uses loaded language", ("loaded",), show.in_tone, least=1),
    Sign(("sensational_rate",), "Sensational words", DOUBTFUL, "It uses sensational words", ("sensational",), show.in_tone),
    Sign(("conspiracy_rate",), "Talk of hidden forces", (UNRELIABLE,), "It uses wording common in talk of plots and hidden agendas", ("conspiracy",), show.in_tone, least=1),
    Sign(("call_to_act_rate",), "Urging the reader", DOUBTFUL, "It urges you to watch, share or react", ("urging",), show.in_tone, least=1),
    Sign(("intensifier_rate",), "Emphasis", DOUBTFUL, "It leans on emphasis", ("emphasis",), show.onward, least=3),
    Sign(("certainty_rate",), "Certainty", DOUBTFUL, "It presents things as beyond doubt", ("certainty",), show.in_tone),
    Sign(("generalising_rate",), "Sweeping words", DOUBTFUL, "It makes sweeping statements", ("sweeping",), show.onward),
    Sign(("exclamation_rate",), "Exclamations", DOUBTFUL, "The writer exclaims", ("exclamations",), show.backward),
    Sign(("question_rate",), "Questions", DOUBTFUL, "The writer keeps asking questions", ("questions",), show.question, least=3),
    Sign(("ellipsis_rate",), "Trailing dots", DOUBTFUL, "Sentences trail off in dots", ("dots",), show.trailing_off),
    Sign(("shouted_rate",), "Capitals", DOUBTFUL, "It shouts in capitals", ("shouted",), show.shouted),
    Sign(("second_person_rate",), "Addressing the reader", DOUBTFUL, "It speaks to you directly", ("you",), show.onward),
    Sign(("first_person_rate", "self_rate", "group_rate"), "First person", DOUBTFUL, "The writer speaks in the first person", ("writer",), show.onward),
    Sign(("swear_rate",), "Swearing", DOUBTFUL, "The writer swears", ("swearing",), show.in_tone, least=1),
    Sign(("colloquial_rate", "netspeak_rate", "filler_rate", "assent_rate"), "Chatty words", DOUBTFUL, "Its tone is chatty", ("chatty",), show.in_tone),
    Sign(("hearsay_rate", "named_source_rate"), "Stock news phrases", SPOOF, "It uses stock news phrases that spoofs like to imitate", ("spoof",), show.as_it_is),
    Sign(("quoted_share", "quote_rate"), "Long quotations", SPOOF, "Much of it is quotation, as in spoof interviews", ("quotations",), show.quotation),
    Sign(("headline_hype",), "Hype in the headline", DOUBTFUL, "The headline uses sensational or loaded words", ("hype", "sensational", "loaded"), show.as_it_is, least=1, in_headline=True),
    Sign(("headline_shouted",), "Capitals in the headline", DOUBTFUL, "The headline shouts in capitals", ("shouted",), show.shouted, least=1, in_headline=True),
    Sign(("headline_exclamations",), "An exclaiming headline", DOUBTFUL, "The headline exclaims", ("exclamations",), show.backward, least=1, in_headline=True),
    Sign(("headline_you",), "A headline that addresses you", DOUBTFUL, "The headline speaks to you directly", ("headline_you",), show.onward, least=1, in_headline=True),
)

# A list can't show that a text has no loaded word, so only these plain absences are ever claimed.
LACKS = (
    Lack(("date_rate", "temporal_rate"), "No dates", "It names no day, month or year", "weekday", re.compile(
        r"day\b|days\b|night|morning|tomorrow|week|month|year|\b(?:jan|feb|mar|apr|jun|jul|aug|sep|oct|nov|dec)(?:\b|[ruceiylto])|\bmay\b"
        r"|\b(?:mon|tues?|wed|thurs?|fri|sat|sun)\.|christmas|easter|thanksgiving|\b(?:1[5-9]|20)\d\d|\d[/.-]\d+[/.-]\d|\d/\d")),
    Lack(("attributed_quotes", "quote_rate", "quoted_share"), "No quotations", "It quotes nobody directly", "double_quote", re.compile(r"[\"“”„«»‘:>@]|(?<!\w)['`’]|\b(?:i|my|we|said|says)\b")),
    Lack(("reporting_rate", "named_source_rate"), "No attribution", "It never says who told it anything", "reporting", re.compile(
        r"\b(?:sa(?:id|y)|t(?:old|ell)|accord|per\b|via\b|report|wr[io]t|stat(?:e[ds]|ing|ement)|announc|claim|not(?:e[ds]|ing)|add(?:s|ed|ing)"
        r"|explain|argu|warn|confirm|admit|tweet|post|source|cit(?:e|ing)|quot|declar|reveal|interview|stud(?:y|ies)|spokes)|[:\"“]")),
)
# fmt: on
