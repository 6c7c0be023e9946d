/** What the server answers. `python tools/answer_types.py` writes this file. */

declare namespace Api {
  export interface AddedFlag {
    rating: "false" | "misleading" | "unproven" | "satire" | "true" | "missing-context" | null;
    claim: string;
    claimant: string;
    said_where: string;
    said_on: string;
    /**
     * Public
     */
    explanation: string;
    /**
     * Private
     */
    note: string;
    sources: string[];
    tags: string[];
    review_url: string;
    verdict_wrong: boolean;
    assignee: string;
    status: "to-check" | "in-progress" | "done";
    deleted: boolean;
    verdict: string | null;
    reason: string | null;
    probabilities: {
      [k: string]: number;
    } | null;
    model: string | null;
    assessment: KeptAssessment | null;
    /**
     * Empty for a claim that was not made on a page
     */
    url: string;
    title: string;
    date: string | null;
    passage: string;
    text: string;
    id: string;
    author: Author;
    created: string;
    updated: string;
    /**
     * When it came from a file that had no history
     */
    imported: string | null;
    history: Change[];
    mine: boolean;
    rated_by: Rater | null;
    disagrees: boolean;
    /**
     * What colleagues did since the user last looked
     */
    unseen: Unseen | null;
    /**
     * Names the user's earlier flag on the same page or passage
     */
    notice: string | null;
  }
  /**
   * Winnow's assessment of a page, people's ratings aside.
   */
  export interface KeptAssessment {
    outcome: string;
    basis: string;
    headline: string;
  }
  /**
   * `id` stands for an installation, so that flags stay their author's under any name or none.
   */
  export interface Author {
    id: string;
    name: string;
    organisation: string;
  }
  /**
   * One edit of one field.
   */
  export interface Change {
    at: string;
    author: Author;
    field:
      | "rating"
      | "claim"
      | "claimant"
      | "said_where"
      | "said_on"
      | "explanation"
      | "note"
      | "sources"
      | "tags"
      | "review_url"
      | "verdict_wrong"
      | "assignee"
      | "status"
      | "deleted";
    before: unknown;
    after: unknown;
    /**
     * Milliseconds that put it after all that its author had seen
     */
    lag: number;
    /**
     * Of a deletion: the changes that it took
     */
    saw: string[];
    /**
     * Stands for the table that the value came from, if any
     */
    sheet: string | null;
    /**
     * Whether that table had held `before` in the same cell
     */
    corrects: boolean;
  }
  export interface Rater {
    author: Author;
    mine: boolean;
  }
  export interface Unseen {
    new: boolean;
    changes: Change[];
  }
  export interface AssessedAnswer {
    title: string | null;
    url: string | null;
    date: string | null;
    opinion: boolean;
    words: number;
    /**
     * One of the model's classes, `unsure` or `skipped`.
     */
    verdict: string;
    /**
     * For `unsure`, the class that it leans to.
     */
    lean: string | null;
    reason: "not-an-article" | "too-short" | "not-english" | null;
    probabilities: {
      [k: string]: number;
    } | null;
    breakdown: Breakdown | null;
    summary: Summary;
    notices: Notice[];
    model: ModelName;
    claims?: Claim[];
    text?: string;
    assessment: Assessment;
    flags: MatchedFlag[] | null;
    problem: string | null;
    factchecks: Findings;
    sites: SiteEvidence;
  }
  export interface Breakdown {
    toward: string;
    against: string;
    /**
     * Whether `baseline` and the groups' contributions add up to `score`.
     */
    exact: boolean;
    baseline: number;
    /**
     * The log-odds of `toward` against `against`.
     */
    score: number;
    reasons: Reason[];
    groups: GroupShare[];
    passages: Passage[];
    learners: Vote[];
  }
  export interface Reason {
    name: string;
    label: string;
    text: string;
    /**
     * Exact parts of the headline or text that show it. Empty for a lack.
     */
    examples: string[];
    contribution: number;
  }
  export interface GroupShare {
    name: string;
    label: string;
    contribution: number;
    features: FeatureShare[];
  }
  export interface FeatureShare {
    name: string;
    label: string;
    description: string;
    value: number | null;
    /**
     * The usual range in reliable reporting.
     */
    typical: number[] | null;
    contribution: number;
  }
  export interface Passage {
    text: string;
    /**
     * A few words on why it was picked.
     */
    why: string;
    contribution: number;
  }
  export interface Vote {
    name: string;
    label: string;
    probabilities: {
      [k: string]: number;
    };
  }
  export interface Summary {
    headline: string;
    detail: string;
    /**
     * How often this verdict is wrong.
     */
    track_record: string | null;
  }
  export interface Notice {
    kind:
      | "pitch"
      | "lookalike"
      | "declared-satire"
      | "chain"
      | "paid"
      | "press-release"
      | "chatbot"
      | "state-controlled"
      | "opinion"
      | "old";
    /**
     * What was noticed, in a sentence or two for the reader.
     */
    text: string;
    /**
     * The words of the page, its markup or its address that show it.
     */
    quote: string;
  }
  export interface ModelName {
    name: string;
  }
  export interface Claim {
    /**
     * A sentence or the headline, exactly as it stands.
     */
    text: string;
    /**
     * How well worth checking it is, from 0 to 1. Not how false.
     */
    score: number;
    /**
     * Whom the article attributes it to.
     */
    speaker: string | null;
  }
  export interface Assessment {
    outcome: "warning" | "satire" | "caution" | "clear" | "unsure" | "skipped";
    /**
     * The kind of finding that decided
     */
    basis: "person" | "notice" | "list" | "site" | "fact-check" | "writing";
    /**
     * The outcome and its basis, short enough for a badge
     */
    headline: string;
    /**
     * Why, in a sentence or two
     */
    detail: string;
    next_step: string;
    /**
     * The kind of the notice that decided, if one did
     */
    notice:
      | "pitch"
      | "lookalike"
      | "declared-satire"
      | "chain"
      | "paid"
      | "press-release"
      | "chatbot"
      | "state-controlled"
      | "opinion"
      | "old"
      | null;
  }
  export interface MatchedFlag {
    rating: "false" | "misleading" | "unproven" | "satire" | "true" | "missing-context" | null;
    claim: string;
    claimant: string;
    said_where: string;
    said_on: string;
    /**
     * Public
     */
    explanation: string;
    /**
     * Private
     */
    note: string;
    sources: string[];
    tags: string[];
    review_url: string;
    verdict_wrong: boolean;
    assignee: string;
    status: "to-check" | "in-progress" | "done";
    deleted: boolean;
    verdict: string | null;
    reason: string | null;
    probabilities: {
      [k: string]: number;
    } | null;
    model: string | null;
    assessment: KeptAssessment | null;
    /**
     * Empty for a claim that was not made on a page
     */
    url: string;
    title: string;
    date: string | null;
    passage: string;
    id: string;
    author: Author;
    created: string;
    updated: string;
    /**
     * When it came from a file that had no history
     */
    imported: string | null;
    mine: boolean;
    rated_by: Rater | null;
    disagrees: boolean;
    match: "address" | "text";
  }
  export interface Findings {
    count: number;
    /**
     * When the data last changed, in UTC
     */
    updated: string | null;
    /**
     * Why the data can't be used
     */
    problem: string | null;
    /**
     * What this installation can never match. It is no fault
     */
    limitation: string | null;
    matches: Match[];
  }
  export interface Match {
    id: string;
    claim: string;
    /**
     * In the checker's own words
     */
    rating: string | null;
    checker: string | null;
    claimant: string | null;
    title: string | null;
    date: string | null;
    url: string | null;
    /**
     * What the rating says of the claim, if that is clear
     */
    finding: "false" | "true" | "mixed" | null;
    /**
     * The id of the user's own flag, if that is the check
     */
    flag: string | null;
    /**
     * `address`: the check cites this page. `similar`: the text is about this very claim. `related`: the same subject. `distant`: merely the nearest.
     */
    kind: "address" | "similar" | "related" | "distant";
    /**
     * Whether the text makes the claim, or denies or debunks it. Null if it does neither.
     */
    stance: "repeats" | "denies" | null;
    /**
     * Whether the match is certain enough to count against the page
     */
    sure: boolean;
    /**
     * The headline or sentence that matched
     */
    sentence: string | null;
  }
  export interface SiteEvidence {
    count: number;
    /**
     * When the data last changed, in UTC
     */
    updated: string | null;
    /**
     * Why the data can't be used
     */
    problem: string | null;
    lists: LoadedList[];
    ratings: Rating[];
    /**
     * Whether one list rates the site well, and another doesn't
     */
    disagree: boolean;
    /**
     * The page's domain, or its author's part of a platform
     */
    site: string | null;
    check: SiteCheck | null;
    /**
     * How prominently to offer a site check, if at all
     */
    offer: "main" | "available" | null;
  }
  export interface LoadedList {
    name: string;
    /**
     * A year, month or day; null if the list does not say
     */
    date: string | null;
    count: number;
  }
  export interface Rating {
    list: string;
    /**
     * A year, month or day; null if the list does not say
     */
    date: string | null;
    /**
     * The entry that covers the page
     */
    site: string;
    rating: string;
    tone: "good" | "mixed" | "bad" | "satire" | null;
    note: string | null;
  }
  export interface SiteCheck {
    /**
     * A domain, or one author's part of a platform
     */
    site: string;
    verdict: "satire" | "unreliable" | "reliable" | "unsure" | "skipped";
    /**
     * Why it was skipped
     */
    reason:
      | "platform"
      | "aggregator"
      | "robots"
      | "blocked"
      | "unreachable"
      | "walls"
      | "not-english"
      | "too-few"
      | null;
    /**
     * Those that counted
     */
    articles: SiteArticle[];
    summary: Summary;
    /**
     * When, in UTC
     */
    checked: string;
    /**
     * Whether it is stored, and so serves the site's later articles
     */
    kept: boolean;
  }
  export interface SiteArticle {
    url: string;
    title: string | null;
    verdict: string;
  }
  export interface Code {
    code: string;
  }
  export interface CountedArticle {
    url: string;
    title: string | null;
    verdict: string;
    odds: [number, number];
    /**
     * @maxItems 32
     */
    sketch: number[];
  }
  /**
   * Deleted flags count only where a name says so, and as `unseen`. Lists have the commonest 200.
   */
  export interface Counts {
    all: number;
    statuses: {
      [k: string]: number;
    };
    disagreements: number;
    deleted: number;
    tags: [string | number, string | number][];
    deleted_tags: [string | number, string | number][];
    authors: [string | number, string | number][];
    assignees: [string | number, string | number][];
    unseen: number;
    /**
     * Imported leads that still wait for their assessment
     */
    unassessed: number;
    /**
     * Rises with every change to a flag
     */
    revision: number;
  }
  export interface DecidedClaim {
    state: "open" | "flagged" | "dismissed";
    /**
     * The id of its flag
     */
    flag: string | null;
  }
  export interface Desk {
    author: Author;
    updated: string;
  }
  export interface ErrorAnswer {
    error: Fault;
  }
  export interface Fault {
    code: string;
    message: string;
  }
  export interface Evidence {
    /**
     * Null without the token.
     */
    flags: MatchedFlag[] | null;
    /**
     * Why the flags can't be read.
     */
    problem: string | null;
    factchecks: Findings;
    sites: SiteEvidence;
  }
  export interface ExportContents {
    included: number;
    left_out: LeftOut[];
  }
  export interface LeftOut {
    /**
     * Reads on from the count: `3 not rated`
     */
    reason: string;
    count: number;
  }
  export interface FactCheckStatus {
    update: UpdateState;
    /**
     * What an update fetches, and from where, in words for the user
     */
    downloads: string;
    count: number;
    /**
     * When the data last changed, in UTC
     */
    updated: string | null;
    /**
     * Why the data can't be used
     */
    problem: string | null;
    /**
     * What this installation can never match. It is no fault
     */
    limitation: string | null;
    /**
     * Who made the checks, the busiest first
     */
    checkers: string[];
  }
  export interface UpdateState {
    /**
     * `confirm`: the new data is far smaller, and waits for the user's word.
     */
    state: "idle" | "running" | "done" | "failed" | "cancelled" | "confirm";
    step: string | null;
    done: number;
    total: number | null;
    unit: "bytes" | "items";
    message: string | null;
  }
  export interface FlagList {
    flags: ListedFlag[];
    total: number;
  }
  export interface ListedFlag {
    rating: "false" | "misleading" | "unproven" | "satire" | "true" | "missing-context" | null;
    claim: string;
    claimant: string;
    said_where: string;
    said_on: string;
    /**
     * Public
     */
    explanation: string;
    /**
     * Private
     */
    note: string;
    sources: string[];
    tags: string[];
    review_url: string;
    verdict_wrong: boolean;
    assignee: string;
    status: "to-check" | "in-progress" | "done";
    deleted: boolean;
    verdict: string | null;
    reason: string | null;
    probabilities: {
      [k: string]: number;
    } | null;
    model: string | null;
    assessment: KeptAssessment | null;
    /**
     * Empty for a claim that was not made on a page
     */
    url: string;
    title: string;
    date: string | null;
    passage: string;
    id: string;
    author: Author;
    created: string;
    updated: string;
    /**
     * When it came from a file that had no history
     */
    imported: string | null;
    mine: boolean;
    rated_by: Rater | null;
    disagrees: boolean;
    /**
     * What colleagues did since the user last looked
     */
    unseen: Unseen | null;
  }
  export interface FoundClaims {
    claims: Claim[];
  }
  export interface Health {
    name: string;
    version: string;
    api: number;
    model: RunningModel;
    /**
     * What to type for `winnow` on this computer
     */
    command: string;
    /**
     * The same for `winnow-lab`
     */
    lab_command: string;
  }
  export interface RunningModel {
    name: string;
    classes: string[];
  }
  /**
   * `repeats` count among the `added`, and the counts from `rerated` to `conflicts` among the `updated`.
   */
  export interface ImportReport {
    added: number;
    updated: number;
    unchanged: number;
    repeats: number;
    rerated: number;
    deleted: number;
    restored: number;
    conflicts: number;
    failed: number;
    /**
     * The first of the ratings that changed
     */
    changes: Rerating[];
    /**
     * In how many flags each field changed
     */
    edited: {
      [k: string]: number;
    };
    /**
     * Tells of the first that `failed`
     */
    problems: string[];
    /**
     * The column of a table that was taken for each field
     */
    columns: {
      [k: string]: string;
    };
    /**
     * Its other columns
     */
    ignored: string[];
    /**
     * Values that could not be used, in rows that were kept
     */
    left_out: number;
    /**
     * Names those values
     */
    remarks: string[];
  }
  export interface Rerating {
    id: string;
    title: string;
    field: string;
    before: "false" | "misleading" | "unproven" | "satire" | "true" | "missing-context" | null;
    after: "false" | "misleading" | "unproven" | "satire" | "true" | "missing-context" | null;
    author: Author;
    words: string;
  }
  export interface InboxClaim {
    id: number;
    text: string;
    speaker: string | null;
    articles: number;
    sites: number;
    /**
     * How many of its articles have each assessment
     */
    outcomes: {
      warning?: number;
      satire?: number;
      caution?: number;
      clear?: number;
      unsure?: number;
      skipped?: number;
    };
    /**
     * The first 20, each site's first article ahead of its others
     */
    mentions: Mention[];
    /**
     * An earlier check, published or your own
     */
    check: Match | null;
  }
  /**
   * One article that carries a claim, and the sentence in which it does.
   */
  export interface Mention {
    text: string;
    speaker: string | null;
    url: string | null;
    site: string | null;
    title: string;
    date: string | null;
    /**
     * Of the article's assessment, when it was read
     */
    outcome: "warning" | "satire" | "caution" | "clear" | "unsure" | "skipped";
    headline: string;
  }
  export interface InboxListing {
    claims: InboxClaim[];
    total: number;
  }
  export interface InboxStatus {
    waiting: number;
    feeds: SavedFeed[];
    job: UpdateState;
    /**
     * Of the last job: what it could not read, and the columns it took
     */
    remarks: string[];
  }
  export interface SavedFeed {
    url: string;
    title: string;
    fetched: string;
  }
  export interface Installation {
    start_at_login: boolean;
    extension_folder: string;
    paired: boolean;
  }
  export interface KeptChecks {
    checks: SiteCheck[];
  }
  export interface Sample {
    site: string;
    /**
     * @maxItems 100
     */
    articles: CountedArticle[];
    /**
     * How many pages each obstacle cost
     */
    setbacks: {
      platform?: number;
      aggregator?: number;
      robots?: number;
      blocked?: number;
      unreachable?: number;
      walls?: number;
      "not-english"?: number;
      "too-few"?: number;
    };
  }
  export interface SiteCheckStep {
    visit: Visit;
    /**
     * Addresses on the origin of `url`, to fetch without cookies
     */
    fetch: string[];
    progress: StepProgress;
    /**
     * Null until there is nothing more to fetch
     */
    result: SiteCheck | null;
  }
  /**
   * The state of one site check, which its driver holds between steps.
   */
  export interface Visit {
    url: string;
    /**
     * Whether to ask only for addresses on the origin of `url`
     */
    one_origin: boolean;
    sample: Sample;
    /**
     * @maxItems 21
     */
    asked: string[];
    /**
     * The pages to start from
     *
     * @maxItems 21
     */
    indexes: string[];
    /**
     * @maxItems 21
     */
    stories: string[];
    /**
     * @maxItems 21
     */
    feeds: string[];
  }
  export interface StepProgress {
    read: number;
    wanted: number;
  }
  export interface SiteStatus {
    update: UpdateState;
    /**
     * What an update fetches, and from where, in words for the user
     */
    downloads: string;
    count: number;
    /**
     * When the data last changed, in UTC
     */
    updated: string | null;
    /**
     * Why the data can't be used
     */
    problem: string | null;
    lists: LoadedList[];
  }
  export interface TeamStatus {
    /**
     * Null to leave the team
     */
    folder: string | null;
    /**
     * Whether private notes go into the folder too
     */
    notes: boolean;
    /**
     * When anything last came in or went out
     */
    synced: string | null;
    desks: Desk[];
    problems: string[];
  }
  export interface TeamSync {
    /**
     * Null to leave the team
     */
    folder: string | null;
    /**
     * Whether private notes go into the folder too
     */
    notes: boolean;
    /**
     * When anything last came in or went out
     */
    synced: string | null;
    desks: Desk[];
    problems: string[];
    /**
     * How many flags were added or updated
     */
    changed: number;
  }
  export interface Token {
    token: string;
  }
  export interface Updates {
    /**
     * Whether the running server renews what it has once a week
     */
    weekly: boolean;
    factchecks: FactCheckStatus;
    sites: SiteStatus;
  }
  export interface WholeFlag {
    rating: "false" | "misleading" | "unproven" | "satire" | "true" | "missing-context" | null;
    claim: string;
    claimant: string;
    said_where: string;
    said_on: string;
    /**
     * Public
     */
    explanation: string;
    /**
     * Private
     */
    note: string;
    sources: string[];
    tags: string[];
    review_url: string;
    verdict_wrong: boolean;
    assignee: string;
    status: "to-check" | "in-progress" | "done";
    deleted: boolean;
    verdict: string | null;
    reason: string | null;
    probabilities: {
      [k: string]: number;
    } | null;
    model: string | null;
    assessment: KeptAssessment | null;
    /**
     * Empty for a claim that was not made on a page
     */
    url: string;
    title: string;
    date: string | null;
    passage: string;
    text: string;
    id: string;
    author: Author;
    created: string;
    updated: string;
    /**
     * When it came from a file that had no history
     */
    imported: string | null;
    history: Change[];
    mine: boolean;
    rated_by: Rater | null;
    disagrees: boolean;
    /**
     * What colleagues did since the user last looked
     */
    unseen: Unseen | null;
  }
}
