import type { Build } from '#shared/build.ts';
import type { Modifier } from '#shared/dice/pool.ts';
import { stepsDown, type ConditionTrack, type Remedy } from '#shared/sheet.ts';
import { listed } from '#shared/wording.ts';
import type { Person } from '../../people.ts';
import { attributeOf, tierOf } from '../pools.ts';
import { part, partName, type D6Ruleset } from '../style.ts';

/** Healing is not printed: the difficulties and times are OpenD6's. */
export const WOUNDS = [
  { id: 'healthy', name: 'Healthy', penalty: 0, effect: '', healing: null },
  {
    id: 'wounded',
    name: 'Wounded',
    penalty: 1,
    effect: '−1D to every action.',
    healing: { medicine: 15, rest: '3 days', strength: 6 },
  },
  {
    id: 'severely-wounded',
    name: 'Severely Wounded',
    penalty: 2,
    effect: '−2D to every action.',
    healing: { medicine: 15, rest: '3 days', strength: 6 },
  },
  {
    id: 'incapacitated',
    name: 'Incapacitated',
    penalty: 3,
    effect: '−3D to every action; Stamina or Willpower 12 to stay awake.',
    healing: { medicine: 20, rest: '2 weeks', strength: 8 },
  },
  {
    id: 'mortally-wounded',
    name: 'Mortally Wounded',
    penalty: 3,
    effect: 'Can at best crawl and talk. Each round, Stamina against the minutes passed or die.',
    healing: { medicine: 30, rest: '5 weeks', strength: 8 },
  },
] as const;

/** Each level of stress takes a die from one more of these. */
const SHAKEN = ['knowledge', 'dexterity', 'agility', 'presence'];

export const stressTrack: ConditionTrack = {
  id: 'stress',
  name: 'Stress',
  levels: [
    { id: 'calm', name: 'Calm', effect: '' },
    { id: 'nervous', name: 'Nervous', effect: '' },
    { id: 'stressed', name: 'Stressed', effect: '' },
    { id: 'distressed', name: 'Distressed', effect: '' },
    { id: 'panicked', name: 'Panicked', effect: '' },
    {
      id: 'shock',
      name: 'Shock',
      effect: 'Out for 5 minutes or more, Panicked if roused. Stamina 12 or Mortally Wounded.',
    },
  ],
};

/** The stress track, naming this game's attributes. One of them may play several parts. */
export function namedStressTrack(ruleset: D6Ruleset): ConditionTrack {
  const levels = stressTrack.levels.map((level, at) => {
    const shaken = new Set(SHAKEN.slice(0, at).map((name) => partName(ruleset, name)));
    return at === 0 || level.effect ? level : { ...level, effect: `−1D to ${listed([...shaken])}.` };
  });
  return { ...stressTrack, levels };
}

export function woundTrack(ruleset: D6Ruleset): ConditionTrack {
  const { borrowedFrom } = ruleset.definition;
  return {
    id: 'wounds',
    name: 'Wounds',
    levels: WOUNDS.map(({ id, name, effect, healing }, index) => {
      if (!healing) return { id, name, effect };
      const outcome = {
        to: (WOUNDS[index - 1] ?? WOUNDS[0]).id,
        inferred: borrowedFrom && `${borrowedFrom} default`,
      };
      const remedies: Remedy[] = [
        {
          ...outcome,
          name: 'Treatment',
          by: 'helper',
          ratingId: part(ruleset, 'medicine'),
          difficulty: healing.medicine,
        },
        {
          ...outcome,
          name: `Rest ${healing.rest}`,
          by: 'patient',
          ratingId: part(ruleset, 'strength'),
          difficulty: healing.strength,
        },
      ];
      return { id, name, effect, remedies };
    }),
  };
}

export function woundLevelOf({ conditions }: Person): number {
  return stepsDown({ id: 'wounds', levels: WOUNDS }, conditions);
}

export function stressLevelOf({ conditions }: Person): number {
  return stepsDown(stressTrack, conditions);
}

/** The first level of stress that costs this rating a die, or 0 if none does. */
export function shakenAt(ruleset: D6Ruleset, build: Build, ratingId: string): number {
  const attribute = attributeOf(ruleset, build, ratingId);
  return SHAKEN.findIndex((name) => part(ruleset, name) === attribute) + 1;
}

export function isUntrained(ruleset: D6Ruleset, build: Build, ratingId: string): boolean {
  return tierOf(ruleset, build, ratingId) === 'skill' && !(ratingId in build.ratings);
}

export function untrainedDice({ switches }: D6Ruleset): number {
  return switches.untrained === 'penalty' ? 1 : 0;
}

export function isPenalisedAsUntrained(ruleset: D6Ruleset, build: Build, ratingId: string): boolean {
  return untrainedDice(ruleset) > 0 && isUntrained(ruleset, build, ratingId);
}

export function modifiers(ruleset: D6Ruleset, person: Person, ratingId: string): Modifier[] {
  const wound = WOUNDS[woundLevelOf(person)] ?? WOUNDS[0];
  const stress = stressLevelOf(person);
  const threshold = shakenAt(ruleset, person.build, ratingId);
  const penalties = [
    { label: 'Untrained', dice: isPenalisedAsUntrained(ruleset, person.build, ratingId) ? 1 : 0 },
    { label: wound.name, dice: wound.penalty },
    { label: stressTrack.levels[stress]?.name ?? '', dice: threshold > 0 && stress >= threshold ? 1 : 0 },
  ];
  return penalties.filter(({ dice }) => dice > 0).map(({ label, dice }) => ({ label, dice: -dice, pips: 0 }));
}
