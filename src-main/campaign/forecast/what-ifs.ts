import type { Encounter } from '#shared/encounters.ts';
import {
  FIGURE_LIMIT,
  tacticAmong,
  tacticsOfSide,
  type Field,
  type FieldValue,
  type FieldValues,
} from '#shared/fight.ts';
import type { WhatIf } from '#shared/forecast.ts';
import { sum } from '#shared/numbers.ts';
import { nth, type Fight } from '#main/rules/encounter/fight.ts';
import { partySide } from '#main/rules/forecast/runs.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { fightRulesOf } from '../encounters/encounters.ts';
import { readOrigin } from '../encounters/origin.ts';
import { sourceName } from '../encounters/summary.ts';
import { rulesOf } from '../ruleset.ts';
import { loadoutsOf } from '../vehicles/loadouts.ts';
import { foeCounts, setupWith } from './prospects.ts';

export interface WhatIfOffer {
  heading: string;
  label: string;
  whatIf: WhatIf;
  /** Its `value` is a number that the GM can change within these. */
  range?: { min: number; max: number };
  /** Shown without being asked for. */
  suggested?: boolean;
}

/** A number of foes, or another that makes a fight harder, which can be turned up or down. */
export interface FoeDial {
  name: string;
  whatIf: Extract<WhatIf, { kind: 'count' | 'strength' | 'field' }>;
  value: number;
  min: number;
  max: number;
  /** Whether the encounter can be saved with another number. */
  adoptable: boolean;
}

function mostFoes({ figures }: Fight, now: number): number {
  return Math.min(Math.max(40, now * 8), FIGURE_LIMIT - figures.length + now);
}

/** What a group has picked from the game's lists, such as the room that it starts in. */
function startOf(file: CampaignFile, { groups }: Encounter['setup'], group: number): string {
  const { values } = nth(groups, group);
  return fightRulesOf(file)
    .groupFields.flatMap((field) =>
      field.kind === 'pick'
        ? field.choices.filter(({ value }) => value === (values[field.id] ?? field.value))
        : [],
    )
    .map(({ name }) => name)
    .join(', ');
}

/** The biggest first. */
function foeDials(file: CampaignFile, { setup }: Encounter, fight: Fight): FoeDial[] {
  const team = setup.sides[partySide(setup)]?.team;
  const groups = setup.groups.flatMap(({ side, who }, group): FoeDial[] => {
    const value = fight.figures.filter((figure) => figure.group === group).length;
    if (setup.sides[side]?.team === team || value === 0) return [];
    const name = sourceName(file, who.from === 'library' ? { ...who, count: 1 } : who);
    const whatIf = { kind: 'count', group, value } as const;
    const max = mostFoes(fight, value);
    return [{ name, whatIf, value, min: 0, max, adoptable: setupWith(setup, whatIf) !== null }];
  });
  const waves = fightRulesOf(file).encounterFields.flatMap((field): FoeDial[] => {
    if (field.kind !== 'number' || !field.harder) return [];
    const { id, name, min, max } = field;
    const value = Number(setup.values[id] ?? field.value);
    return [{ name, whatIf: { kind: 'field', field: id, value }, value, min, max, adoptable: true }];
  });
  const told = groups.map((dial) => {
    const alike = groups.filter(({ name }) => name === dial.name);
    if (alike.length === 1) return dial;
    const starts = alike.map(({ whatIf }) => ('group' in whatIf ? startOf(file, setup, whatIf.group) : ''));
    const at = alike.indexOf(dial);
    return {
      ...dial,
      name: `${dial.name}, ${new Set(starts).size === alike.length ? starts[at] : `group ${at + 1}`}`,
    };
  });
  return [...waves, ...told.sort((a, b) => b.value - a.value)];
}

/** A mixed force is first varied as a whole, since one kind of foe may count for little. */
export function balancingDials(file: CampaignFile, encounter: Encounter, fight: Fight): FoeDial[] {
  const dials = foeDials(file, encounter, fight);
  const counts = foeCounts(encounter.setup).filter((count) => count > 0);
  if (counts.length < 2) return dials;
  const value = sum(counts);
  const whatIf = { kind: 'strength', value } as const;
  const max = mostFoes(fight, value);
  return [{ name: 'Foes of every kind', whatIf, value, min: 1, max, adoptable: true }, ...dials];
}

/** The other values that a field could have. A number is offered once, for the GM to set. */
function otherValues(
  field: Field,
  values: FieldValues,
): { label: string; value: FieldValue; range?: WhatIfOffer['range'] }[] {
  const now = values[field.id] ?? field.value;
  if (field.kind === 'flag') return [{ label: `${field.name}: ${now ? 'no' : 'yes'}`, value: !now }];
  if (field.kind === 'pick') {
    return field.choices
      .filter(({ value }) => value !== now)
      .map(({ name, value }) => ({ label: `${field.name}: ${name}`, value }));
  }
  const { min, max } = field;
  const value = Number(now) >= max ? min : Math.min(max, Number(now) * 2 || 5);
  return [{ label: field.name, value, range: { min, max } }];
}

function foeOffers({ name, whatIf, value, min, max }: FoeDial, at: number): WhatIfOffer[] {
  return [
    { label: `One fewer: ${name}`, value: value - 1 },
    { label: `One more: ${name}`, value: value + 1 },
  ]
    .filter((change) => change.value >= min && change.value <= max)
    .map(({ label, value }) => ({
      heading: 'Foes',
      label,
      whatIf: { ...whatIf, value },
      suggested: at === 0,
    }));
}

function sideOffers(file: CampaignFile, { setup }: Encounter, fight: Fight): WhatIfOffer[] {
  const rules = fightRulesOf(file);
  return fight.sides.flatMap(({ name: heading, tactic: now }, side) => {
    const values = setup.groups.find((group) => group.side === side)?.values;
    const fields = (values ? rules.groupFields : []).flatMap((field) =>
      otherValues(field, values ?? {}).map(({ label, value, range }, at): WhatIfOffer => ({
        heading,
        range,
        label: `${heading} · ${label}`,
        whatIf: { kind: 'sideField', side, field: field.id, value },
        suggested: side === partySide(fight) && field.id === 'cover' && at === 0,
      })),
    );
    const tactics = tacticsOfSide(rules, side);
    const others = tactics.filter((tactic) => tactic !== tacticAmong(tactics, now));
    return [
      ...fields,
      ...others.map(({ id, name }): WhatIfOffer => ({
        heading,
        label: `${heading} · Tactic: ${name}`,
        whatIf: { kind: 'tactic', side, tactic: id },
      })),
    ];
  });
}

/** Everything that could be different about an encounter. */
export function whatIfOffers(file: CampaignFile, encounter: Encounter, fight: Fight): WhatIfOffer[] {
  const { game, switches, content, equipment } = rulesOf(file);
  const { encounterFields, forecastValues = {} } = fightRulesOf(file);
  const scene = encounterFields
    .filter(({ id }) => !(id in forecastValues))
    .flatMap((field) =>
      otherValues(field, encounter.setup.values).map(({ value, ...offer }): WhatIfOffer => ({
        ...offer,
        heading: 'The scene',
        whatIf: { kind: 'field', field: field.id, value },
      })),
    );
  const loadouts = fight.figures.flatMap(({ name, origin }) => {
    const { vehicleId } = readOrigin(origin);
    return (vehicleId ? loadoutsOf(file, vehicleId) : []).map((loadout): WhatIfOffer => ({
      heading: 'Loadouts',
      label: `${name} · ${loadout.name}`,
      whatIf: { kind: 'loadout', loadoutId: loadout.id },
    }));
  });
  const houseRules = game.houseRules.flatMap((rule) =>
    rule.choices
      .filter(({ id }) => id !== switches[rule.id])
      .map(({ id, name }): WhatIfOffer => ({
        heading: 'House rules',
        label: `${rule.name}: ${name}`,
        whatIf: { kind: 'houseRule', rule: rule.id, choice: id },
      })),
  );
  const items = [...content.items.values()]
    .filter((item) => !item.withdrawn && equipment.describe(item))
    .map(({ id, name }): WhatIfOffer => ({
      heading: 'Weapons and armour',
      label: `Everyone has: ${name}`,
      whatIf: { kind: 'item', itemId: id },
    }));
  return [
    ...foeDials(file, encounter, fight).flatMap(foeOffers),
    ...sideOffers(file, encounter, fight),
    ...scene,
    ...loadouts,
    ...houseRules,
    ...items,
  ];
}
