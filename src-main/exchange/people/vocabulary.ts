import { plainName } from '../importer.ts';

/** Each attribute of the D6 books, with those that can stand for it, nearest first. */
const ATTRIBUTES: Record<string, string> = {
  agility: 'reflexes dexterity coordination',
  reflexes: 'agility dexterity',
  dexterity: 'coordination agility reflexes',
  coordination: 'dexterity agility reflexes',
  strength: 'physique might',
  physique: 'strength might',
  might: 'strength physique',
  knowledge: 'intellect intelligence wit',
  intellect: 'knowledge intelligence wit',
  intelligence: 'knowledge intellect wit',
  wit: 'knowledge intellect',
  perception: 'acumen wit',
  acumen: 'perception',
  presence: 'charisma charm perception',
  charisma: 'presence charm',
  charm: 'presence charisma',
  mechanical: '',
  technical: '',
  metaphysics: '',
  extranormal: '',
};

const SHORT: Record<string, string> = {
  agi: 'Agility',
  agl: 'Agility',
  ref: 'Reflexes',
  dex: 'Dexterity',
  coo: 'Coordination',
  coord: 'Coordination',
  str: 'Strength',
  phy: 'Physique',
  phys: 'Physique',
  kno: 'Knowledge',
  know: 'Knowledge',
  int: 'Intellect',
  per: 'Perception',
  perc: 'Perception',
  acu: 'Acumen',
  pre: 'Presence',
  pres: 'Presence',
  cha: 'Charisma',
  mec: 'Mechanical',
  mech: 'Mechanical',
  tec: 'Technical',
  tech: 'Technical',
  met: 'Metaphysics',
};

export const ATTRIBUTE_WORDS: string[] = [...Object.keys(ATTRIBUTES), ...Object.keys(SHORT)];

/** Names that different books give one skill, by the attribute that it usually stands on. */
const SKILLS: Record<string, string> = {
  agility: `dodge; acrobatics; melee, melee combat, melee weapons; stealth, sneak, hide sneak; riding, ride, beast riding;
    firearms, small arms, blaster, marksmanship; throwing, throw; pistol; rifle; sword; knife; bow; athletics;
    lockpicking, pick lock, pick locks; driving, drive, vehicle operation, pilot ground; piloting, pilot`,
  strength:
    'brawling, brawl, fighting; lifting, lift; swimming, swim; climbing, climb; jumping, jump; running, run; stamina',
  knowledge: `demolitions, demolition; languages, language; medicine, first aid, healing; computers, computer; science;
    navigation; repair; magic; history; search; tracking, track; alien species, aliens`,
  presence: `persuasion, persuade; intimidation, intimidate; command, leadership; con, deceit; seduction, seduce;
    willpower, courage; diplomacy; bargain; gambling; streetwise`,
};

const skills = new Map(
  Object.entries(SKILLS).flatMap(([attribute, list]) =>
    list
      .split(/;\s*/)
      .flatMap((names) => names.split(', ').map((name) => [name, { attribute, names }] as const)),
  ),
);

export function attributeName(written: string): string {
  const plain = plainName(written);
  return Object.hasOwn(SHORT, plain) ? (SHORT[plain] ?? written) : tidyName(written);
}

/** The attribute's plain name, then those that can stand for it. */
export function kinOf(attribute: string): string[] {
  const plain = plainName(attribute);
  return [plain, ...(Object.hasOwn(ATTRIBUTES, plain) ? (ATTRIBUTES[plain]?.split(' ') ?? []) : [])];
}

export function meansSkill(one: string, other: string): boolean {
  const names = skills.get(plainName(one))?.names;
  return names !== undefined && names === skills.get(plainName(other))?.names;
}

export function usualAttribute(skill: string): string | undefined {
  return skills.get(plainName(skill))?.attribute;
}

/** `melee combat` and `MELEE COMBAT` are `Melee Combat`. */
export function tidyName(name: string): string {
  const spaced = name.replace(/\s+/g, ' ').trim();
  const lowered = spaced.length > 3 && spaced === spaced.toUpperCase() ? spaced.toLowerCase() : spaced;
  return lowered.replace(/(?<=^|[ /(])(?!(?:of|and|the) )\p{Ll}/gu, (initial) => initial.toUpperCase());
}
