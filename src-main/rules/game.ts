import type { Content } from '#shared/content/index.ts';
import type { Currency } from '#shared/currency.ts';
import type { FormField } from '#shared/homebrew.ts';
import type { HouseRule, Switches } from '#shared/house-rules.ts';
import type { Outlay } from '#shared/ledger.ts';
import type { AwardRules } from './awards.ts';
import type { GameData } from './d6/game-data.ts';
import type { DiceRules } from './dice/dice-rules.ts';
import type { FightRules } from './encounter/fight-rules.ts';
import type { EquipmentRules } from './equipment.ts';
import type { HazardRules } from './hazards.ts';
import type { PeopleRules } from './people.ts';
import type { Topic } from './reference.ts';
import type { SupportRules } from './support.ts';
import type { VehicleRules } from './vehicles/vehicle-rules.ts';

/** What a folder under `games/` exports. */
export interface Game {
  id: string;
  name: string;
  /** One line for the start screen. */
  summary: string;
  /** Its authors. */
  credit: string;
  houseRules: HouseRule[];
  /** What it is made from, if it has no code of its own. A campaign can then change any of it. */
  data?: GameData;
  rules(ruleset: Ruleset): Rules;
}

/** A campaign's built-in content with its homebrew laid over it, and its house rules. */
export interface Ruleset {
  content: Content;
  switches: Switches;
}

/** A game's rules, bound to one ruleset. All of it is pure. */
export interface Rules {
  /** Always `money` and `debt`; `points` where advances are bought; then tokens such as fate. */
  currencies: Currency[];
  outlays?: Outlay[];
  dice: DiceRules;
  people: PeopleRules;
  hazards: HazardRules;
  fight?: FightRules;
  awards?: AwardRules;
  equipment: EquipmentRules;
  /** Left out, a vehicle is a speed and some seats. */
  vehicles?: VehicleRules;
  support?: SupportRules;
  /** What a rules reference says beyond the dice, the conditions and the house rules. */
  reference?: Topic[];
  entryFields?: EntryFields;
}

/** The `stats` of each kind of entry that the GM can fill in as homebrew. */
export interface EntryFields {
  /** The groups of features that have a meaning in the rules. */
  featureGroups?: string[];
  features?: FormField[];
  templates?: FormField[];
  vehicles?: FormField[];
  weapons?: FormField[];
  systems?: FormField[];
}
