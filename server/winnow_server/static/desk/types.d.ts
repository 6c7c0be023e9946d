/** The shapes of the flags API, as the desk uses them. */

export interface Author {
  name: string;
  organisation: string;
}

export interface Finding {
  rating: string | null;
  claim: string;
  note: string;
  sources: string[];
  tags: string[];
  review_url: string;
  verdict_wrong: boolean;
  status: string;
  deleted: boolean;
}

export type Field = keyof Finding;
export type Value = Finding[Field];

export interface Change {
  at: string;
  author: Author;
  field: Field;
  before: Value;
  after: Value;
}

export interface ListedFlag extends Finding {
  id: string;
  url: string;
  title: string;
  date: string | null;
  passage: string;
  verdict: string | null;
  reason: string | null;
  probabilities: Record<string, number> | null;
  author: Author;
  created: string;
  mine: boolean;
  disagrees: boolean;
}

export interface WholeFlag extends ListedFlag {
  text: string;
  history: Change[];
}

export interface Counts {
  all: number;
  statuses: Record<string, number>;
  disagreements: number;
  deleted: number;
  tags: [string, number][];
  authors: [string, number][];
}

export interface View {
  name: string;
  filter: Record<string, string>;
  count: (counts: Counts) => number | undefined;
  empty: string;
}

export interface Dataset {
  count: number;
  updated: string | null;
  problem: string | null;
  update: { state: string; step: string | null; done: number; total: number | null; message: string | null };
}
