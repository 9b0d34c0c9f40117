/** One subject on a game's rules reference, as the campaign's house rules have it. */
export interface Topic {
  title: string;
  /** A sentence or two each. */
  points: string[];
  table?: { columns: string[]; rows: string[][] };
  /** Whether it rests on rules of ours rather than printed ones. */
  ours?: boolean;
  /** Seldom wanted. It gives the reference a second side, along with what is only wanted between sessions. */
  overleaf?: boolean;
}
