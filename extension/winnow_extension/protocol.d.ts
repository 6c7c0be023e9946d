/** Every message between the extension's parts. What the server answers is in `answers.d.ts`. Types only. */

/** What is sent to the server: a page, or some text. */
interface Subject {
  url?: string;
  html?: string;
  title?: string;
  text?: string;
}

type Kind = "page" | "selection" | "lookup";

/** Something that went wrong, in words for the user. `status` is the server's, if it answered. */
interface Problem {
  headline: string;
  detail: string;
  status?: number;
}

type Result<Value> = { value: Value; problem?: undefined } | { value?: undefined; problem: Problem };

/** What came of asking the server: an answer, what a look-up found, or a problem. It may hold notes. */
interface Reply {
  answer?: Api.AssessedAnswer;
  found?: Api.Findings;
  problem?: Problem;
}

/** A reply that only the background script can read. */
type Sealed = { iv: string; bytes: string };

/** How an outcome or a finding is drawn. `icon` is an SVG path in a 24-unit square. */
interface Look {
  tone: "neutral" | "good" | "warn" | "bad" | "satire";
  icon: string;
  text: string;
}

/** All that a content script learns of a reply: the badge's words, and the page's own. Never a note. */
interface Glance {
  look: Look;
  hint: string;
  failed: boolean;
  isJudged: boolean;
  isAllClear: boolean;
  isWorthShowing: boolean;
  /** The site's name, if the user wants it checked unasked. */
  siteToCheck: string | null;
  story: { title: string; text: string };
  goodPassages: string[];
  badPassages: string[];
}

/** A check as its tab holds it. */
interface Checked {
  kind: Kind;
  subject: Subject;
  glance: Glance;
  sealed: Sealed;
}

/** A site check that is under way, or has failed. */
interface SiteVisit {
  progress?: Api.StepProgress;
  problem?: Problem;
}

/** A page that a site check fetched. `status` is 0 if it could not, and `body` is base64. */
interface Fetched {
  url: string;
  final_url: string;
  status: number;
  content_type: string;
  body: string;
}

/** What the panel draws. */
interface Shown extends Reply {
  kind: Kind;
  subject: Subject;
  visit?: SiteVisit;
}

type PairingState = { port: number; paired: boolean };

/** To the background script, from a content script. */
interface FromPage {
  check(request: { kind: Kind; subject: Subject; site_check?: Api.SiteCheck }): Checked;
  visitSite(request: {
    url: string;
    html?: string;
    visit?: Api.Visit;
    fetched?: Fetched[];
  }): Result<Api.SiteCheckStep>;
  detach(request: { checked: Checked }): void;
  pairing(request: { code?: string }): PairingState;
  deskDrafts(request: object): WaitingDraft[];
  mendDraft(request: { id: string }): void;
}

/** To the background script, from the extension's own pages only. */
interface FromExtension {
  handoff(request: { id: string }): Shown | Draft | undefined;
  shown(request: object): Shown | undefined;
  relay(request: { message: object }): unknown;
  lookUp(request: { text: string }): Result<Api.Findings>;
  checkedSites(request: object): Result<Api.SiteCheck[]>;
  forgetSiteCheck(request: { site?: string }): Result<unknown>;
  startFlag(request: { shown: Shown; wrong: boolean; claim?: Api.Claim }): void;
  saveFlag(request: { flag: FlagToSend }): Result<unknown>;
  drafts(request: object): Draft[];
  reopenDraft(request: { id: string }): void;
  discardDraft(request: { id: string }): void;
  connection(request: object): Result<PairingState>;
  openOptions(request: object): void;
}

/** To a tab's content script, from the background script or, relayed, from the panel. */
interface ToPage {
  press(request: object): boolean;
  examine(request: { kind: "selection" | "lookup"; reported?: string }): boolean;
  read(request: { reported?: string }): { subject: Subject; selection: string };
  held(request: object): { checked?: Checked; visit: SiteVisit };
  retry(request: object): void;
  refresh(request: object): void;
  checkSite(request: object): void;
  cancelSiteCheck(request: object): void;
  point(request: { examples: string[] }): void;
  reveal(request: { text: string }): void;
  resize(request: { height: number }): void;
  close(request: object): void;
  withdraw(request: object): void;
}

type ToBackground = FromPage & FromExtension;

/** Sends one of a set of messages and resolves to its reply. */
type Send<Set extends Record<keyof Set, (request: any) => unknown>> = <Type extends keyof Set>(
  type: Type,
  request?: Parameters<Set[Type]>[0],
) => Promise<ReturnType<Set[Type]>>;

/** Answers a set of messages. */
type Handlers<Set extends Record<keyof Set, (request: any) => unknown>> = {
  [Type in keyof Set]: (
    request: Parameters<Set[Type]>[0],
    sender: chrome.runtime.MessageSender,
  ) => ReturnType<Set[Type]> | Promise<ReturnType<Set[Type]>>;
};
