import type { Field, FieldValues } from '#shared/fight.ts';
import { flagField, listField, numberField } from '../../../encounter/fields.ts';
import { nth } from '../../../encounter/fight.ts';
import { editPosition, positionFields } from '../../skirmish.ts';
import { stressTrack, WOUNDS } from '../conditions.ts';
import { setHull } from './craft.ts';
import { setWound, wake } from './harm.ts';
import { EPISODES, NEVER, SHOCK, UNCOUNTED, WRECKED, type Fighter, type InitiativeFight } from './state.ts';
import { EPISODE_NAMES } from './stress.ts';
import { hullName } from './wording.ts';

export const WATER_FLAGS = [
  ['submerged', 'Under water'],
  ['overboard', 'Overboard'],
  ['tethered', 'Tethered'],
  ['wetGuns', 'Wet guns'],
  ['wetRadio', 'Wet radio'],
] as const;

export function figureFields(fight: InitiativeFight, fighter: Fighter): Field[] {
  const { wound, stress, episode, stunnedUntil, poisonedIn, shotsLeft, profile, next } = fighter;
  return [
    listField('wound', 'Wounds', [...WOUNDS.map(({ name }) => name), 'Dead'], wound),
    listField(
      'stress',
      'Stress',
      stressTrack.levels.map(({ name }) => name),
      stress,
    ),
    listField('episode', 'Under stress', Object.values(EPISODE_NAMES), EPISODES.indexOf(episode)),
    flagField('stunned', 'Stunned', stunnedUntil >= fight.round),
    flagField('poisoned', 'Poisoned', poisonedIn !== NEVER),
    ...WATER_FLAGS.map(([id, name]) => flagField(id, name, fighter[id])),
    ...(profile.craft
      ? [
          listField(
            'hull',
            'Vehicle',
            Array.from({ length: WRECKED + 1 }, (_, hull) => hullName(hull)),
            fighter.hull,
          ),
        ]
      : []),
    numberField('next', 'Next action on', Math.max(0, next), [0, Math.max(next, 100)]),
    ...positionFields(fighter),
    ...profile.weapons.flatMap(({ name, magazine, brought }, at) =>
      brought === UNCOUNTED
        ? []
        : [numberField(`shots${at}`, name, nth(shotsLeft, at), [0, magazine ?? brought])],
    ),
  ];
}

export function edit(fight: InitiativeFight, fighter: Fighter, values: FieldValues): void {
  setWound(fight, fighter, Number(values.wound));
  if (fighter.stress === SHOCK && values.stress !== SHOCK) wake(fight, fighter);
  fighter.stress = Number(values.stress);
  fighter.episode = nth(EPISODES, Number(values.episode));
  if (values.stunned !== fighter.stunnedUntil >= fight.round)
    fighter.stunnedUntil = values.stunned ? fight.round + 1 : NEVER;
  if (values.poisoned !== (fighter.poisonedIn !== NEVER))
    fighter.poisonedIn = values.poisoned ? fight.round : NEVER;
  for (const [id] of WATER_FLAGS) fighter[id] = values[id] === true;
  setHull(fight, fighter, Number(values.hull ?? 0));
  fighter.next = Number(values.next);
  editPosition(fighter, values);
  fighter.shotsLeft = fighter.shotsLeft.map((left, at) => Number(values[`shots${at}`] ?? left));
}
