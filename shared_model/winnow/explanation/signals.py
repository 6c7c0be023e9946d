"""The features that make sense to a reader as reasons, and how to say them.

The rest (stop words, word length and so on) count in the score and show under the details, but explain nothing.
"""

from dataclasses import dataclass

from winnow.model.manifest import RELIABLE, SATIRE, UNRELIABLE

SOUND, DOUBTFUL, SPOOF = (RELIABLE,), (UNRELIABLE, SATIRE), (SATIRE,)


@dataclass(frozen=True)
class Signal:
    features: tuple[str, ...]  # The first one's value decides between `much` and `little`.
    suggests: tuple[str, ...]  # the classes that much of it is a fair reason for
    much: str
    little: str | None = None
    least: int = 0  # so many must be in the text: a word or two may be chance, or the subject
    examples: bool = False  # quote them, and count only different ones


# fmt: off
SIGNALS = (
    Signal(("reporting_rate",), SOUND, "It says who said what", "It rarely says who its statements come from", least=1, examples=True),
    Signal(("attributed_quotes",), SOUND, "It quotes people directly and says who they are", "It has few or no quotes from a named speaker"),
    Signal(("named_source_rate",), SOUND, "It points to sources", "It does not point to officials, experts or statements", least=1, examples=True),
    Signal(("right_of_reply_rate",), SOUND, "It notes a denial, a request for comment or what could not be verified", least=1, examples=True),
    Signal(("date_rate", "temporal_rate"), SOUND, "It pins events to dates", "It is vague about when things happened"),
    Signal(("number_rate",), SOUND, "It gives specific figures", "It gives few specific figures", least=3),
    Signal(("tentative_rate",), SOUND, "It marks what is uncertain", least=2, examples=True),
    Signal(("hearsay_rate",), DOUBTFUL, "It passes on claims without a source", least=2, examples=True),
    Signal(("loaded_rate",), DOUBTFUL, "It uses loaded language", "It avoids loaded language", least=2, examples=True),
    Signal(("sensational_rate",), DOUBTFUL, "It uses sensational words", "It avoids sensational words", least=2, examples=True),
    Signal(("conspiracy_rate",), (UNRELIABLE,), "It uses words common in talk of plots and hidden agendas", least=2, examples=True),
    Signal(("call_to_act_rate",), DOUBTFUL, "It urges you to watch, share or react", least=1, examples=True),
    Signal(("intensifier_rate",), DOUBTFUL, "It leans on emphasis", least=3, examples=True),
    Signal(("certainty_rate",), DOUBTFUL, "It presents things as beyond doubt", least=2, examples=True),
    Signal(("generalising_rate",), DOUBTFUL, "It makes sweeping statements", "It avoids sweeping statements", least=3, examples=True),
    Signal(("exclamation_rate",), DOUBTFUL, "The writer uses exclamation marks", least=2),
    Signal(("question_rate",), DOUBTFUL, "The writer asks many questions", least=3),
    Signal(("ellipsis_rate",), DOUBTFUL, "Sentences trail off in dots", least=3),
    Signal(("shouted_rate",), DOUBTFUL, "It shouts in capitals", least=3, examples=True),
    Signal(("second_person_rate",), DOUBTFUL, "It speaks to you directly instead of reporting", least=3),
    Signal(("first_person_rate", "self_rate", "group_rate"), DOUBTFUL, "The writer speaks as “I” or “we” instead of reporting", least=3),
    Signal(("subjectivity",), DOUBTFUL, "Its adjectives judge more than they describe", "Its adjectives describe more than they judge"),
    Signal(("swear_rate",), DOUBTFUL, "The writer swears", least=1, examples=True),
    Signal(("colloquial_rate", "netspeak_rate", "filler_rate"), DOUBTFUL, "Its tone is chatty", least=2, examples=True),
    Signal(("headline_hype",), DOUBTFUL, "The headline uses sensational or loaded words"),
    Signal(("headline_shouted",), DOUBTFUL, "The headline shouts in capitals"),
    Signal(("headline_exclamations",), DOUBTFUL, "The headline exclaims or trails off"),
    Signal(("headline_you",), DOUBTFUL, "The headline speaks to you directly"),
    Signal(("quoted_share", "quote_rate"), SPOOF, "Much of it is one quotation after another, as in spoof interviews"),
)
# fmt: on
