import type { Character } from '#shared/characters.ts';
import type { Question } from '#shared/import.ts';
import type { ItemDraft } from '../equipment/save-items.ts';

/** A rating with its whole value. */
export interface Rated {
  name: string;
  total: number;
}

export interface SkillDraft extends Rated {
  /** The name of its attribute in the source, where that says. */
  attribute: string | null;
  specialisations: Rated[];
  /** Named only because a specialisation stands on it. */
  implied?: boolean;
}

export interface GearDraft extends ItemDraft {
  quantity: number;
  worn: boolean;
}

/** A character as their source describes them, before the campaign's game has made anything of them. */
export interface PersonDraft {
  path: string;
  line?: number;
  name: string;
  /** The name is a stand-in, which says nothing of who they are. */
  nameless?: boolean;
  kind?: Character['kind'] | undefined;
  group?: string | undefined;
  player?: string | undefined;
  template?: string | undefined;
  story?: string | undefined;
  /** Why their source keeps all of them from players, if it does. */
  hiddenBecause?: string | undefined;
  /** In pips. */
  attributes: Rated[];
  /** The code of every attribute that is not listed. */
  otherAttributes?: string | undefined;
  skills: SkillDraft[];
  /** Ratings that the source gives in this game's own terms, by id. A source with these may leave others out. */
  listed?: Map<string, number>;
  /** Facts such as `Character Points` or `Age`, as written. What the game has no place for is kept as text. */
  facts: [label: string, text: string][];
  gear: GearDraft[];
  kept: string[];
  remarks: string[];
  questions: Question[];
  problem?: string | undefined;
}
