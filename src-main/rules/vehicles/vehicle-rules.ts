import type { ContentKind, EntryOf } from '#shared/content/index.ts';
import { type Fitting, type VehicleModel } from '#shared/content/vehicles.ts';
import type { Pool } from '#shared/dice/pool.ts';
import type { DerivedValue, Review, Sheet } from '#shared/sheet.ts';
import type { Person } from '../people.ts';
import type { Random } from '../random.ts';
import type { Machine, Mounted } from './machine.ts';

/** A number that the game's vehicles have, and that the GM can customise. */
export interface RatingField {
  id: string;
  name: string;
  kind: 'dice' | 'number';
  /** Follows the number: " km". */
  unit?: string;
}

export interface DamageTrack {
  id: string;
  name: string;
  /** What each step means. */
  effect: string;
  /** The most steps that it can take. */
  most: number;
  /** Its last step destroys the vehicle. */
  fatal?: boolean;
}

/** A kind of place aboard. */
export interface Post {
  id: string;
  name: string;
  places: number;
  /** What its people are built from, where the game says. */
  templateId: string | null;
}

export interface Rider {
  id: number;
  person: Person;
  sheet: Sheet;
}

export interface Riders {
  pilot: Rider | null;
  /** Those at one post. */
  at(postId: string): Rider[];
}

export interface Cell {
  text: string;
  pool?: Pool;
  /** Who rolls it, when that is not the pilot. */
  rider?: Pick<Rider, 'id'>;
}

/** A kind of hit that the GM can apply in a click. */
export interface Hit {
  id: string;
  name: string;
  apply(machine: Machine, random: Random): { machine: Machine; text: string };
}

export interface Conversion {
  working: { name: string; sum: string; result: string }[];
  /** What to save, less its id and name. */
  saves: { [Kind in ContentKind]: { kind: Kind; entry: Partial<EntryOf<Kind>> } }[ContentKind];
}

/** Turns another edition's statistics into an entry of the catalog. */
export interface Converter {
  id: string;
  name: string;
  /** Each starts at its `example`. Only a `fraction` need not be whole. */
  fields: { id: string; name: string; example: number; min: number; max: number; fraction?: boolean }[];
  convert(value: (fieldId: string) => number): Conversion;
}

/** What a game makes of its vehicles. */
export interface VehicleRules {
  /** Whoever is at the controls: "Pilot", "pilots". */
  pilot: { noun: string; verb: string };
  fields: RatingField[];
  /** Its numbers as they stand, damage included. */
  stats(machine: Machine): DerivedValue[];
  /** What its riders roll with it. */
  rolls(machine: Machine, riders: Riders): DerivedValue[];
  weaponColumns: string[];
  weaponCells(machine: Machine, weapon: Mounted, riders: Riders): Cell[];
  /** A fitting's numbers in one line, for the catalog. */
  describe(fitting: Fitting): string;
  tracks(machine: Machine): DamageTrack[];
  posts(machine: Machine): Post[];
  /** Whether a design comes with a crew of its own, and so needs no pilot. */
  isCrewed?(model: VehicleModel): boolean;
  hits?: Hit[];
  /** How it stands against the building rules, where there are any. */
  review?(machine: Machine): Review;
  /** Whole sentences on what is wrong with these going out together. They warn, and never refuse. */
  flightWarnings?(machines: Machine[]): string[];
  converters?: Converter[];
}
