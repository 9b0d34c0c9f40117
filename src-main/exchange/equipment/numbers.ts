import type { Item } from '#shared/content/items.ts';
import type { CampaignRules } from '#main/campaign/ruleset.ts';
import { nameFinder } from '../importer.ts';
import { meansSkill } from '../people/vocabulary.ts';

/** What D6 books say of a weapon or of armour, as they write it. */
export interface ItemNumbers {
  name: string;
  /** `4D+1`; or, added to Strength, `+1D` or `STR+1D`. */
  damage?: string | undefined;
  /** One range, or short, medium and long. */
  ranges?: string[];
  protection?: string | undefined;
  magazine?: string | undefined;
  skill?: string | undefined;
  kind?: 'melee' | 'thrown' | undefined;
}

interface Fitted {
  values: [id: string, text: string][];
  fields: Partial<Item>;
  kept: string[];
  remarks: string[];
}

const CODE =
  /^(?<strength>(?:str|strength|phys|physique|might)\s*)?(?<plus>\+\s*)?(?<code>\d{1,2}\s*d6?(?:\s*[+−-]\s*\d{1,2})?|\d{1,2})(?<rest>(?![\d+−-])\W.*)?$/is;
const BLADE =
  /\b(knife|dagger|sword|axe|hatchet|club|mace|spear|staff|baton|machete|katana|rapier|sabre|saber|hammer|whip|claws?|teeth)\b/i;
const THROWN = /\b(grenades?|throwing|thrown|javelin|shuriken|boomerang)\b/i;
const ARMS_REACH = 25;

function codeIn(text: string): { code: string; added: boolean; rest: string } | undefined {
  const parts = CODE.exec(text.slice(0, 200))?.groups;
  if (!parts?.code) return undefined;
  const added = Boolean(parts.strength ?? parts.plus);
  const dice = /d/i.test(parts.code);
  return dice || added
    ? { code: dice ? parts.code : `+${parts.code}`, added, rest: parts.rest?.trim() ?? '' }
    : undefined;
}

/** Where a band such as `3-25`, `025`, `1,000 m` or `1.2k` ends. */
function metresIn(text: string): number | undefined {
  const [, number, thousands] =
    /^(?:\d+\s*[-–]\s*)?(\d+(?:\.\d{1,2})?)\s*(?:(k)m?|m)?$/i.exec(text.replace(/[,. ](?=\d{3}\b)/g, '')) ??
    [];
  return Number(number) * (thousands ? 1000 : 1) || undefined;
}

function fitWeapon(rules: CampaignRules, item: ItemNumbers, { values, fields, kept, remarks }: Fitted): void {
  const { name, damage = '', ranges = [], skill } = item;
  const read = codeIn(damage);
  const thrown = item.kind === 'thrown' || THROWN.test(name);
  const melee =
    item.kind === 'melee' || (!thrown && ranges.length === 0 && (read?.added === true || BLADE.test(name)));
  // A blade with many dice has its wielder's Strength counted in already.
  if (!read || (melee && !read.added && parseInt(read.code) > 3)) return void kept.push(`Damage: ${damage}`);
  values.push(['weapon.damage', read.code], ['weapon.kind', melee ? 'melee' : thrown ? 'thrown' : 'firearm']);
  if (read.added && !melee) {
    kept.push(`Damage: ${damage}, added to Strength`);
    remarks.push('Its damage adds to Strength, which this game does only in melee. Add it at the table.');
  } else if (read.rest) kept.push(`Damage: ${damage}`);
  if (/stun/i.test(read.rest)) values.push(['weapon.stuns', 'yes'], ['weapon.cannotKill', 'yes']);

  const skills = skill ? [...rules.content.ratings.values()].filter(({ parent }) => parent) : [];
  const listed = skill && (nameFinder(skills)(skill) ?? skills.find(({ name }) => meansSkill(skill, name)));
  if (listed) values.push(['weapon.skill', listed.id]);
  if (melee || !rules.equipment.statFields.some(({ id }) => id === 'weapon.range')) return;
  // The effective range is where medium range ends. Without one, the game would take this for a melee weapon.
  const range = metresIn(ranges[1] ?? ranges[0] ?? '');
  values.push(['weapon.range', String(range ?? ARMS_REACH)]);
  if (range !== undefined) return;
  fields.inferred = `Its source gives no range in metres, so it has ${ARMS_REACH} m.`;
  remarks.push(`${name} has no range in metres, so it is given ${ARMS_REACH} m.`);
}

/** Puts an item's numbers into the fields that the game's combat style has, and keeps the others as text. */
export function fitNumbers(rules: CampaignRules, item: ItemNumbers): Fitted {
  const fitted: Fitted = { values: [], fields: {}, kept: [], remarks: [] };
  const { values, fields, kept } = fitted;
  const { damage, ranges = [], protection, magazine, skill } = item;
  const has = (id: string): boolean => rules.equipment.statFields.some((field) => field.id === id);
  const holds = (id: string): boolean => has(id) && values.some(([each]) => each === id);
  /** A game that is not D6 takes a plain number, if it has a field of that name. */
  const plainOrKept = (id: string, label: string, text: string): void =>
    void (has(id) && /^\d+$/.test(text) ? values.push([id, text]) : kept.push(`${label}: ${text}`));

  if (damage && has('weapon.damage')) fitWeapon(rules, item, fitted);
  else if (damage) plainOrKept('damage', 'Damage', damage);
  const reach = ranges.join('/');
  if (reach && (!holds('weapon.range') || !/^\d+$/.test(reach))) plainOrKept('range', 'Range', reach);
  if (skill && !holds('weapon.skill')) kept.push(`Skill: ${skill}`);

  const armour = protection && has('armour.protection') ? codeIn(protection.replace(/^\+?/, '+')) : undefined;
  if (armour) values.push(['armour.protection', armour.code]);
  if (protection && (!armour || armour.rest)) plainOrKept('armour', 'Protection', protection);
  if (protection) fields.wearable = true;

  if (magazine && /^[1-9]\d{0,5}$/.test(magazine)) fields.magazine = Number(magazine);
  else if (magazine) kept.push(`Ammunition: ${magazine}`);
  return fitted;
}
