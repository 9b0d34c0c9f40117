import type { AdvanceTarget, Build } from '#shared/build.ts';
import type { Item } from '#shared/content/items.ts';
import type { Kit, Opening } from '#shared/content/people.ts';
import type { ConditionTrack, Offer, Review, Sheet } from '#shared/sheet.ts';
import type { Random } from './random.ts';

/** A character as the rules see them. */
export interface Person {
  name: string;
  kind: 'pc' | 'npc';
  /** The creation choices with every advance applied. */
  build: Build;
  gear: Gear[];
  /** The level on each condition track. A track that is absent is at its first level. */
  conditions: Record<string, string>;
  /** For crew and troops: who leads them, and who else that leader has. */
  leader: { build: Build; followers: Build[] } | null;
  /** Advances bought since the latest session began. */
  recentAdvances: AdvanceTarget[];
}

export interface Gear {
  item: Item;
  quantity: number;
  worn: boolean;
  roundsSpent: number;
}

/** How far creation can move a rating, in steps above its parent (or from zero, with no parent). */
export interface CreationRange {
  step: number;
  min: number;
  max: number;
}

export interface QuickNpcRequest {
  templateId: string | null;
  /** What they are good at, and fair at. The dice choose when these are empty. */
  best: string[];
  fair: string[];
  leader: Person['leader'];
}

/** Creation, sheets and advancement. */
export interface PeopleRules {
  /** The short facts on the game's sheet, such as age or call sign. */
  bioFields: { id: string; name: string }[];
  tracks: ConditionTrack[];
  /** What a write-in is called under this rating ("skill", "specialisation"), or null if it takes none. */
  writeInUnder(build: Build, ratingId: string): string | null;
  /** A whole rating, to and from the way that the game writes it. `parseRating` refuses other text. */
  formatRating(value: number): string;
  parseRating(text: string): number;

  /** One or two sentences that guide creation. */
  creationGuide: string;
  /** A blank character of that template, or of the game's default. */
  startingBuild(templateId: string | null): Build;
  /** Null when creation cannot change the rating. */
  creationRange(person: Person, ratingId: string): CreationRange | null;
  /** What the feature costs at creation, in the game's words: "1 CP", "free". */
  creationPrice(featureId: string): string;
  review(person: Person): Review;
  /** Balances to start with: the template's, free tokens, and any unspent points that may be kept. */
  opening(person: Person): Opening;
  quickNpc(request: QuickNpcRequest, random: Random): { build: Build; kit: Kit };

  sheet(person: Person): Sheet;

  /** What advances cost, in a few sentences, and why the prices are ours if they are. Left out if none are sold. */
  advancement?: { guide: string; inferred: string | null };
  /** Null when points cannot buy it. */
  offer(person: Person, target: AdvanceTarget): Offer | null;
  /** Tokens that come with an advance, and go again if it is refunded: an extra point of fate. */
  grantedBy?(target: AdvanceTarget): Opening;
}
