"""inbox.sqlite: the articles read, the claims they carry, and the saved feeds."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from heapq import nlargest
from pathlib import Path
from sqlite3 import Connection, Row

from winnow.claims import Claim
from winnow.errors import WinnowError
from winnow_evidence.addresses import address_key
from winnow_evidence.database import Database
from winnow_evidence.inbox.answers import ClaimState, InboxClaim, InboxListing, Mention, SavedFeed
from winnow_evidence.inbox.ranking import Contender, ranked
from winnow_evidence.inbox.repeats import gist
from winnow_evidence.sites.scope import site_of
from winnow_evidence.updates import now

MENTIONS_SHOWN = 20
# These bound the work for one sentence, however many claims share its commonest words.
CLAIMS_PER_KEY, CLAIMS_COMPARED = 10, 8


def _create(db: Connection) -> None:
    for table in (
        "articles (id INTEGER PRIMARY KEY, address TEXT NOT NULL, digest BLOB NOT NULL, url TEXT, site TEXT,"
        " title TEXT, date TEXT, outcome TEXT, headline TEXT, added TEXT, UNIQUE (address, digest))",
        "texts (article INTEGER PRIMARY KEY REFERENCES articles ON DELETE CASCADE, text TEXT)",
        "claims (id INTEGER PRIMARY KEY AUTOINCREMENT, text TEXT, speaker TEXT, article INTEGER,"
        " state TEXT NOT NULL DEFAULT 'open', flag TEXT)",
        "mentions (claim INTEGER REFERENCES claims ON DELETE CASCADE, article INTEGER, text TEXT,"
        " speaker TEXT, score REAL, PRIMARY KEY (claim, article)) WITHOUT ROWID",
        "keys (key INTEGER, claim INTEGER, PRIMARY KEY (key, claim)) WITHOUT ROWID",
        "feeds (url TEXT PRIMARY KEY, title TEXT, fetched TEXT)",
    ):
        db.execute(f"CREATE TABLE {table}")


MIGRATIONS = [_create]


@dataclass(frozen=True)
class AssessedArticle:
    url: str | None
    title: str
    text: str
    date: str | None
    outcome: str
    headline: str
    claims: Sequence[Claim]


class Inbox:
    """A claim that was flagged or dismissed stays here, so that its repeats never come back."""

    def __init__(self, home: Path) -> None:
        self.database = Database(home / "inbox.sqlite", "inbox", MIGRATIONS)

    def has_read(self, url: str) -> bool:
        with self.database.read() as db:
            return bool(db.execute("SELECT 1 FROM articles WHERE address = ?", [address_key(url)]).fetchone())

    def add(self, articles: Iterable[AssessedArticle]) -> Counter[str]:
        """Tally articles `read`, `known` and `claimless`, and claims `new`, `repeated` and `settled`."""
        tally: Counter[str] = Counter()
        with self.database.write() as db:
            for article in articles:
                id = _add_article(db, article)
                if id is None:
                    tally["known"] += 1
                    continue
                tally.update(read=1, claimless=not article.claims)
                tally.update(_add_mention(db, id, claim) for claim in article.claims)
        return tally

    def count(self) -> int:
        with self.database.read() as db:
            return int(db.execute("SELECT count(*) FROM claims WHERE state = 'open'").fetchone()[0])

    def top(self, limit: int | None) -> InboxListing:
        with self.database.read() as db:
            ids = ranked(Contender(*row) for row in db.execute(_CONTENDERS))
            return InboxListing(claims=[_described(db, id) for id in ids[:limit]], total=len(ids))

    def flag(self, id: int, make_flag: Callable[[InboxClaim, str], str]) -> str:
        """The id of the claim's flag. `make_flag` gets it and its first article's text, at most once."""
        with self.database.write() as db:
            claim = _existing(db, id)
            if claim["state"] == "flagged":
                return str(claim["flag"])
            [text] = db.execute("SELECT text FROM texts WHERE article = ?", [claim["article"]]).fetchone()
            flag = make_flag(_described(db, id), text)
            db.execute("UPDATE claims SET state = 'flagged', flag = ? WHERE id = ?", [flag, id])
            return flag

    def set_state(self, id: int, state: ClaimState) -> None:
        with self.database.write() as db:
            _existing(db, id)
            db.execute("UPDATE claims SET state = ? WHERE id = ?", [state, id])

    def empty(self) -> None:
        """Forget the waiting claims, and the articles that no flagged or dismissed claim came from."""
        with self.database.write() as db:
            db.execute("DELETE FROM claims WHERE state = 'open'")
            db.execute("DELETE FROM keys WHERE claim NOT IN (SELECT id FROM claims)")
            db.execute("DELETE FROM articles WHERE id NOT IN (SELECT article FROM mentions)")

    def feeds(self) -> list[SavedFeed]:
        with self.database.read() as db:
            return [SavedFeed(**row) for row in db.execute("SELECT * FROM feeds ORDER BY title, url")]

    def save_feed(self, url: str, title: str) -> None:
        with self.database.write() as db:
            db.execute("REPLACE INTO feeds VALUES (?, ?, ?)", [url, title, now()])

    def forget_feed(self, url: str) -> None:
        with self.database.write() as db:
            if not db.execute("DELETE FROM feeds WHERE url = ?", [url]).rowcount:
                raise WinnowError(
                    "not-found", f"{url} is not a saved feed. Give its address as it is listed."
                )


_CONTENDERS = """
    SELECT claims.id, max(score), count(DISTINCT carrier.site), group_concat(DISTINCT carrier.outcome),
        count(mentions.speaker) > 0,
        julianday() - max(coalesce(julianday(carrier.date), julianday(carrier.added))),
        coalesce(origin.site, 'article ' || origin.id)
    FROM claims JOIN mentions ON claim = claims.id
        JOIN articles carrier ON carrier.id = mentions.article
        JOIN articles origin ON origin.id = claims.article
    WHERE state = 'open' GROUP BY claims.id
"""


def _add_article(db: Connection, article: AssessedArticle) -> int | None:
    """Its id, or None if it was read before."""
    added = db.execute(
        "INSERT OR IGNORE INTO articles VALUES"
        " (NULL, :address, :digest, :url, :site, :title, :date, :outcome, :headline, :added)",
        vars(article)
        | {
            "address": address_key(article.url or "") or "",
            "digest": hashlib.sha256(article.text.encode()).digest(),
            "site": site_of(article.url or ""),
            "added": now(),
        },
    )
    if not added.rowcount:
        return None
    if article.claims:
        db.execute("INSERT INTO texts VALUES (?, ?)", [added.lastrowid, article.text])
    return added.lastrowid


def _add_mention(db: Connection, article: int, claim: Claim) -> str:
    text, speaker = claim["text"], claim["speaker"]
    if earlier := _repeated(db, text, speaker):
        id, outcome = earlier["id"], "repeated" if earlier["state"] == "open" else "settled"
    else:
        added = db.execute(
            "INSERT INTO claims (text, speaker, article) VALUES (?, ?, ?)", [text, speaker, article]
        )
        id, outcome = added.lastrowid, "new"
        db.executemany("INSERT INTO keys VALUES (?, ?)", [(key, id) for key in gist(text, speaker).keys])
    db.execute(
        "INSERT OR IGNORE INTO mentions VALUES (?, ?, ?, ?, ?)", [id, article, text, speaker, claim["score"]]
    )
    return outcome


def _repeated(db: Connection, text: str, speaker: str | None) -> Row | None:
    """Only a claim's first wording is compared, so that a group can't drift from repeat to repeat."""
    new = gist(text, speaker)
    latest = "SELECT claim FROM keys WHERE key = ? ORDER BY claim DESC LIMIT ?"
    likeness: dict[int, float] = defaultdict(float)
    for key in new.keys:
        sharing = db.execute(latest, [key, CLAIMS_PER_KEY]).fetchall()
        for [id] in sharing:
            likeness[id] += 1 / len(sharing)  # A rare key counts most, or an old claim is crowded out.
    for id in nlargest(CLAIMS_COMPARED, likeness, key=likeness.__getitem__):
        claim = _existing(db, id)
        if claim["text"] == text or new.repeats(gist(claim["text"], claim["speaker"])):
            return claim
    return None


def _existing(db: Connection, id: int) -> Row:
    claim: Row | None = db.execute("SELECT * FROM claims WHERE id = ?", [id]).fetchone()
    if not claim:
        raise WinnowError("not-found", "There is no such claim. The Inbox may have been emptied.")
    return claim


def _described(db: Connection, id: int) -> InboxClaim:
    mentions = db.execute(
        "SELECT text, speaker, url, site, title, date, outcome, headline"
        " FROM mentions JOIN articles ON id = article WHERE claim = ?"
        " GROUP BY coalesce(url, id) HAVING id = min(id)"  # A page that was edited and read again is one.
        " ORDER BY row_number() OVER (PARTITION BY site ORDER BY id), id",
        [id],
    ).fetchall()
    speakers = Counter(mention["speaker"] for mention in mentions if mention["speaker"])
    return InboxClaim(
        id=id,
        text=mentions[0]["text"],
        speaker=max(speakers, key=speakers.__getitem__, default=None),
        articles=len(mentions),
        sites=len({mention["site"] for mention in mentions} - {None}),
        outcomes=Counter(mention["outcome"] for mention in mentions),
        mentions=[Mention(**mention) for mention in mentions[:MENTIONS_SHOWN]],
    )
