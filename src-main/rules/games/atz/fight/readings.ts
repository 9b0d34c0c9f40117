import type { Content } from '#shared/content/index.ts';
import type { FollowUp, RandomTable } from '#shared/content/tables.ts';
import type { Formula } from '#shared/dice/formula.ts';
import { capitalised } from '#shared/wording.ts';
import { INLINE, tryFormula } from '../../../tables/row-text.ts';
import { liveTable } from '../../../tables/situation.ts';
import { armsOf, profileOf } from './enlist.ts';
import type { People, Profile } from './state.ts';

/** What a row does is read from its words, so that a GM who rewrites a row changes the game. The first match counts. */
const EFFECTS = {
  horde: /\bhorde\b/i,
  rain: /\brain\b/i,
  mist: /\bmist\b/i,
  medics: /medical staff/i,
  press: /propaganda/i,
  strafe: /\bstraf/i,
  runners: /\brunners\b/i,
  sniped: /^hit\b/i,
  person: /\bREP [\d#]|out of the fight|\binfected\b/i,
  zombies: /zombies?: [\d#]|\d zombie/i,
  arms: /^/,
};

const PEOPLES: [People, RegExp][] = [
  ['crazy', /\bcrazy\b/i],
  ['collabo', /\bcollabo/i],
  ['resistant', /\bresistant/i],
  ['civilian', /\b(civilian|citizen|villager)/i],
  ['german', /\b(doctor|medic|guard|soldier|patient|anchor|cameraman|german)/i],
];

const VERDICTS = {
  ambush: /in sight.*extra die/i,
  rage: /\brage\b/i,
  fight: /in sight/i,
  defiant: /\bdisarm/i,
  leave: /\bleave/i,
  prisoners: /\bprisoner/i,
  assist: /\bassist/i,
  evacuate: /\bevacuate/i,
  flee: /\bflee/i,
  again: /^/,
};
export type Verdict = keyof typeof VERDICTS;

/** A number in a row: written out, or the result of one of its slots. */
export type Amount = { fixed: number } | { slot: number };

export interface Slot {
  name: string;
  text: string;
  formula: Formula;
  hasDice: boolean;
}

export interface Reading {
  /** With `#0`, `#1`… for its slots. */
  text: string;
  key: string;
  slots: Slot[];
  effect: keyof typeof EFFECTS;
  verdict: Verdict;
  count: Amount;
  area: Amount | null;
  turns: Amount;
  sight: Amount | null;
  persons: { name: string; rep: Amount; profile: Profile }[];
  /** For a row that only names weapons. */
  arms: Pick<Profile, 'gun' | 'blade'>;
  wound: 'none' | 'light' | 'out';
  infected: boolean;
  next: (FollowUp & { slot: number })[];
}

export interface ReadTable {
  table: RandomTable;
  dice: Slot | null;
  /** One for each row, and then the table's text for a repeat. */
  readings: Reading[];
}

const ENTERS = new Set(['medics', 'press', 'strafe', 'runners']);

function firstMatch<Key extends string>(
  patterns: Record<Key, RegExp>,
  text: string,
  otherwise: NoInfer<Key>,
): Key {
  return (Object.keys(patterns) as Key[]).find((key) => patterns[key].test(text)) ?? otherwise;
}

export function usualVariables({ variables }: RandomTable): Record<string, number> {
  return Object.fromEntries(variables.map(({ name, value }) => [name, value]));
}

function slotOf(text: string, variables: Record<string, number>, name = ''): Slot | null {
  const formula = tryFormula(text, variables);
  return typeof formula === 'string'
    ? null
    : { name, text: text.trim(), formula, hasDice: formula.some(({ sides }) => sides > 0) };
}

/** Longer names first, so that "Hunting Rifle" is not also a Rifle. */
function namedIn<Entry extends { name: string }>(text: string, entries: Iterable<Entry>): Entry[] {
  const words = (of: string): string => ` ${of.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ')} `;
  let left = words(text.replace(/\bmelee weapon/i, 'One-Hand Melee Weapon'));
  return [...entries]
    .toSorted((a, b) => b.name.length - a.name.length)
    .filter(({ name }) => left !== (left = left.replace(words(name), ' ')));
}

function read(
  content: Content,
  table: RandomTable,
  source: string,
  key: string,
  followUps: FollowUp[],
): Reading {
  const variables = usualVariables(table);
  const slots: Slot[] = [];
  const addSlot = (code: string, name = ''): number => {
    const slot = slotOf(code, variables, name);
    if (slot && name) variables[name] = 0;
    return slot ? slots.push(slot) - 1 : -1;
  };
  let text = source.replaceAll('#', '№').replace(INLINE, (whole, name: string | undefined, code: string) => {
    const at = addSlot(code, name);
    return at < 0 ? whole : `#${at}`;
  });
  const effect: keyof typeof EFFECTS = firstMatch(EFFECTS, text, 'arms');
  if (ENTERS.has(effect) && !/(area|edge) [\d#]/i.test(text)) text += ` (from area #${addSlot('1d6')})`;
  const amountOf = (found: string): Amount =>
    found.startsWith('#') ? { slot: Number(found.slice(1)) } : { fixed: Number(found) };
  const amount = (pattern: RegExp): Amount | null => {
    const found = pattern.exec(text)?.slice(1).find(Boolean);
    return found ? amountOf(found) : null;
  };
  const arms = armsOf(namedIn(text, content.items.values()));
  const skills =
    effect === 'person'
      ? namedIn(text.replace(/\bdoctor\b/i, 'Medic'), content.features.values()).map(({ id }) => id)
      : [];
  const person = (name: string, rep: Amount): Reading['persons'][number] => {
    const people = PEOPLES.find(([, pattern]) => pattern.test(name))?.[0] ?? 'civilian';
    return {
      name: capitalised(name),
      rep,
      profile: profileOf(content, people, 0, skills, arms),
    };
  };
  const persons = {
    person: () => [
      person(
        (/^[^,:.#]*?(?=s:| of REP|[,:.#]|$)/.exec(text)?.[0] ?? '').trim().slice(0, 40) || 'Civilian',
        amount(/REP (#?\d+)/i) ?? { fixed: 3 },
      ),
    ],
    press: () =>
      [...text.matchAll(/(\p{L}+) of REP (#?\d+)/gu)].map(([, name = '', rep = '3']) =>
        person(name, amountOf(rep)),
      ),
    runners: () => [person('Civilian runner', amount(/REP (#?\d+)/i) ?? { fixed: 3 })],
  };
  return {
    text,
    key,
    effect,
    verdict: firstMatch(VERDICTS, text, 'again'),
    count: amount(/zombies?: (#?\d+)|(#?\d+) (?:zombie|of REP|armed)/i) ?? {
      fixed: effect === 'runners' ? 2 : 1,
    },
    area: amount(/(?:area|edge) (#?\d+)/i),
    turns: amount(/(#?\d+) turn/i) ?? { fixed: 0 },
    sight: amount(/sight\D*?(#?\d+)/i),
    persons: effect === 'person' || effect === 'press' || effect === 'runners' ? persons[effect]() : [],
    arms,
    wound: /out of the fight/i.test(text) ? 'out' : /cannot run/i.test(text) ? 'light' : 'none',
    infected: /\binfected\b/i.test(text),
    next: followUps.map((next) => ({ ...next, slot: addSlot(next.times) })),
    slots,
  };
}

/** Reads each of the campaign's tables once, when it is first rolled. */
export function tableReader(content: Content): (id: string) => ReadTable | null {
  const known = new Map<string, ReadTable>();
  return (id) => {
    const table = liveTable(content.tables, id);
    if (!table) return null;
    const found = known.get(id) ?? {
      table,
      dice: slotOf(table.dice, usualVariables(table)),
      readings: [
        ...table.rows.map((row) => read(content, table, row.text, `${id} ${row.id}`, row.next)),
        read(content, table, table.repeatText, '', []),
      ],
    };
    known.set(id, found);
    return found;
  };
}

export function amountIn(amount: Amount, values: readonly number[]): number {
  return 'fixed' in amount ? amount.fixed : (values[amount.slot] ?? 0);
}

export function rowsCovering({ table }: ReadTable, total: number): number[] {
  return table.rows.flatMap(({ low, high }, at) =>
    total >= (low ?? total) && total <= (high ?? total) ? [at] : [],
  );
}
