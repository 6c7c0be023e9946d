/** A flag on its way to the server. Drafts are stored in this shape, so any new field must be optional. */
interface FlagToSend extends Subject {
  id: string;
  passage: string;
  /** When the user first saved it. */
  created?: string;
  verdict_wrong?: boolean;
  rating?: string | null;
  claim?: string;
  claimant?: string;
  note?: string;
  sources?: string[];
  tags?: string[];
  review_url?: string;
}

interface Draft {
  flag: FlagToSend;
  problem?: Problem;
  /** Begun in a private window. */
  incognito?: boolean;
}

/** What the desk learns of a draft that the server has not taken. */
interface WaitingDraft {
  id: string;
  title: string;
  detail: string;
}
