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


# fmt: off
SIGNALS = (
    Signal(("reporting_rate",), SOUND, "It keeps saying who said what", "It rarely says who its statements come from"),
    Signal(("attributed_quotes",), SOUND, "It quotes people directly and says who they are", "It has few or no quotes from a named speaker"),
    Signal(("named_source_rate",), SOUND, "It points to sources", "It does not point to officials, experts or statements"),
    Signal(("right_of_reply_rate",), SOUND, "It notes a denial, a request for comment or what could not be verified"),
    Signal(("date_rate", "temporal_rate"), SOUND, "It pins events to dates", "It is vague about when things happened"),
    Signal(("number_rate",), SOUND, "It gives specific figures", "It gives few specific figures"),
    Signal(("tentative_rate",), SOUND, "It marks what is uncertain"),
    Signal(("hearsay_rate",), DOUBTFUL, "It passes on claims without a source"),
    Signal(("loaded_rate",), DOUBTFUL, "It uses loaded language", "It avoids loaded language"),
    Signal(("sensational_rate",), DOUBTFUL, "It uses sensational words", "It avoids sensational words"),
    Signal(("conspiracy_rate",), (UNRELIABLE,), "It uses words common in talk of plots and hidden agendas"),
    Signal(("call_to_act_rate",), DOUBTFUL, "It urges you to watch, share or react"),
    Signal(("intensifier_rate",), DOUBTFUL, "It leans on emphasis"),
    Signal(("certainty_rate",), DOUBTFUL, "It presents things as beyond doubt"),
    Signal(("generalising_rate",), DOUBTFUL, "It makes sweeping statements", "It avoids sweeping statements"),
    Signal(("exclamation_rate",), DOUBTFUL, "The writer uses exclamation marks"),
    Signal(("question_rate",), DOUBTFUL, "The writer asks many questions"),
    Signal(("ellipsis_rate",), DOUBTFUL, "Sentences trail off in dots"),
    Signal(("shouted_rate",), DOUBTFUL, "It shouts in capitals"),
    Signal(("second_person_rate",), DOUBTFUL, "It speaks to you directly instead of reporting"),
    Signal(("first_person_rate", "self_rate", "group_rate"), DOUBTFUL, "The writer speaks as “I” or “we” instead of reporting"),
    Signal(("subjectivity",), DOUBTFUL, "Its adjectives judge more than they describe", "Its adjectives describe more than they judge"),
    Signal(("swear_rate",), DOUBTFUL, "The writer swears"),
    Signal(("colloquial_rate", "netspeak_rate", "filler_rate"), DOUBTFUL, "Its tone is chatty"),
    Signal(("headline_hype",), DOUBTFUL, "The headline uses sensational or loaded words"),
    Signal(("headline_shouted",), DOUBTFUL, "The headline shouts in capitals"),
    Signal(("headline_exclamations",), DOUBTFUL, "The headline exclaims or trails off"),
    Signal(("headline_you",), DOUBTFUL, "The headline speaks to you directly"),
    Signal(("quoted_share", "quote_rate"), SPOOF, "Much of it is one quotation after another, as in spoof interviews"),
)
# fmt: on
