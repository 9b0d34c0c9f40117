import type { Modifier } from '#shared/dice/pool.ts';
import type { HouseRule } from '#shared/house-rules.ts';
import type { ConditionTrack, DerivedValue, SheetTable } from '#shared/sheet.ts';
import type { DiceRules } from '../dice/dice-rules.ts';
import type { FightRules } from '../encounter/fight-rules.ts';
import type { EquipmentRules } from '../equipment.ts';
import type { EntryFields, Ruleset } from '../game.ts';
import type { HazardRules } from '../hazards.ts';
import type { Person } from '../people.ts';
import type { VehicleRules } from '../vehicles/vehicle-rules.ts';
import type { Topic } from '../reference.ts';
import type { D6Definition } from './definition.ts';

/** A D6 game bound to one campaign's content and house rules. */
export interface D6Ruleset extends Ruleset {
  definition: D6Definition;
  style: CombatStyle;
  dice: DiceRules;
}

/** A way of fighting, with everything that it puts on a character sheet. */
export interface CombatStyle {
  houseRules: HouseRule[];
  tracks(ruleset: D6Ruleset): ConditionTrack[];
  /** What armour and conditions do to a roll of this rating. */
  modifiers(ruleset: D6Ruleset, person: Person, ratingId: string): Modifier[];
  derived(ruleset: D6Ruleset, person: Person): DerivedValue[];
  weaponTable(ruleset: D6Ruleset, person: Person): SheetTable;
  equipment(ruleset: D6Ruleset): EquipmentRules;
  hazards(ruleset: D6Ruleset): HazardRules;
  vehicles(ruleset: D6Ruleset): VehicleRules;
  entryFields(ruleset: D6Ruleset): EntryFields;
  fights(ruleset: D6Ruleset): FightRules;
  reference(ruleset: D6Ruleset): Topic[];
}

/** The id of the rating that plays a part, such as `dodge`, in this game. */
export function part({ definition }: D6Ruleset, name: string): string {
  return definition.parts[name] ?? name;
}

export function hasPart(ruleset: D6Ruleset, name: string): boolean {
  return ruleset.content.ratings.has(part(ruleset, name));
}

/** What this game calls the rating that plays a part. */
export function partName(ruleset: D6Ruleset, name: string): string {
  return ruleset.content.ratings.get(part(ruleset, name))?.name ?? name;
}

const NAMED_PARTS = /\b(?:Dexterity|Strength|Stamina|Willpower|Medicine)\b/g;

/** A style's sentence, with the ratings in it called as this game calls them. */
export function inGameWords(ruleset: D6Ruleset, text: string): string {
  return text.replace(NAMED_PARTS, (word) => partName(ruleset, word.toLowerCase()));
}
