/** Every message between the extension's parts, and what the server answers. Types only. */

/** What is sent to the server: a page, or some text. */
interface Subject {
  url?: string;
  html?: string;
  title?: string;
  text?: string;
}

interface Feature {
  label: string;
  description: string;
  value: number | null;
  typical: [number, number] | null;
  contribution: number;
}

interface Breakdown {
  toward: string;
  against: string;
  exact: boolean;
  score: number;
  reasons: { label: string; text: string }[];
  groups: { label: string; contribution: number; features: Feature[] }[];
  passages: { text: string }[];
  learners: { label: string; probabilities: Record<string, number> }[];
}

interface Answer {
  title: string;
  words: number;
  verdict: string;
  opinion: boolean;
  summary: { headline: string; detail: string; track_record: string | null };
  probabilities: Record<string, number> | null;
  breakdown: Breakdown | null;
  model: { name: string };
}

interface Flag {
  id: string;
  url: string;
  passage: string;
  rating: string | null;
  claim: string;
  note: string;
  sources: string[];
  review_url: string;
  verdict_wrong: boolean;
  author: { name: string; organisation: string };
  updated: string;
  mine: boolean;
  rated_by: Pick<Flag, "author" | "mine"> | null;
  match: "address" | "text";
}

interface FactCheck {
  kind: "address" | "similar" | "related";
  claim: string;
  rating: string | null;
  checker: string | null;
  date: string | null;
  url: string | null;
  sentence: string | null;
}

interface SiteRating {
  list: string;
  date: string | null;
  site: string;
  rating: string;
  tone: "good" | "mixed" | "bad" | "satire" | null;
  note: string | null;
}

/** A look-up has only fact-checks. `flags` is null until the extension is paired. */
interface Evidence {
  flags?: Flag[] | null;
  problem?: string | null;
  factchecks: { count: number; problem: string | null; matches: FactCheck[] };
  sites?: { lists: object[]; problem: string | null; disagree: boolean; ratings: SiteRating[] };
}

/** Something that went wrong, in words for the user. `status` is the server's, if it answered. */
interface Problem {
  headline: string;
  detail: string;
  status?: number;
}

type Result<Value> = { value: Value; problem?: undefined } | { value?: undefined; problem: Problem };

/** What the badge and the panel are about. A look-up has no answer. */
interface Shown {
  kind: "page" | "selection" | "lookup";
  subject: Subject;
  answer?: Answer;
  problem?: Problem;
}

/** How a verdict or finding is drawn. `icon` is an SVG path in a 24-unit square. */
interface Look {
  tone: "neutral" | "good" | "warn" | "bad" | "satire";
  icon: string;
  text: string;
}

/** What the badge learns of the evidence: never a note. */
interface Findings {
  flag: Look | null;
  hint: string;
}

type PairingState = { port: number; paired: boolean };

/** To the background script, from a content script. */
interface FromPage {
  check(request: { kind: Shown["kind"]; subject: Subject }): { shown: Shown; look: Look };
  findings(request: { subject: Subject }): Findings | null;
  detach(request: { shown: Shown }): void;
  pairing(request: { code?: string }): PairingState;
  deskDrafts(request: object): WaitingDraft[];
  mendDraft(request: { id: string }): void;
}

/** To the background script, from the extension's own pages only. */
interface FromExtension {
  handoff(request: { id: string }): Shown | Draft | undefined;
  relay(request: { message: object }): unknown;
  evidence(request: { shown: Shown }): Result<Evidence>;
  startFlag(request: {
    shown: Shown;
    wrong: boolean;
    claim?: { text: string; speaker: string | null };
  }): void;
  saveFlag(request: { flag: FlagToSend }): Result<unknown>;
  drafts(request: object): Draft[];
  reopenDraft(request: { draft: Draft }): void;
  discardDraft(request: { id: string }): void;
  connection(request: object): Result<PairingState>;
  openOptions(request: object): void;
}

/** To a tab's content script, from the background script or, relayed, from the panel. */
interface ToPage {
  press(request: object): boolean;
  examine(request: { kind: "selection" | "lookup"; reported?: string }): boolean;
  read(request: { reported?: string }): { subject: Subject; selection: string };
  shown(request: object): Shown | null;
  retry(request: object): void;
  refresh(request: object): void;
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
