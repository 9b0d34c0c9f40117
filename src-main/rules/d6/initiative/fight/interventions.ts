import type { Field, FieldValues, Option } from '#shared/fight.ts';
import { flagField, listField, numberField } from '../../../encounter/fields.ts';
import { doNext, NOBODY, nth } from '../../../encounter/fight.ts';
import { editPosition, positionFields } from '../../skirmish.ts';
import { part, type D6Ruleset } from '../../style.ts';
import { stressTrack, WOUNDS } from '../conditions.ts';
import { setWound, wake } from './harm.ts';
import { EPISODES, NEVER, SHOCK, UNCOUNTED, type Fighter, type InitiativeFight } from './state.ts';
import { EPISODE_NAMES } from './stress.ts';

/** `whom` is a figure's index, or −1 for the first side, −2 for the second and so on. */
type Intervention =
  | { action: 'stress' | 'injury' | 'venom'; whom: number; dice: number }
  | { action: 'hazard'; whom: number; ratingId: string; difficulty: number; dice: number }
  | { action: 'darkness'; darkness: number };

export function darknessField(value: number): Field {
  return numberField(
    'darkness',
    'Darkness',
    value,
    [0, 30],
    'Added to the difficulty of every attack, less any dark vision.',
  );
}

export function interventions(ruleset: D6Ruleset, fight: InitiativeFight): Option[] {
  const whom: Field = {
    kind: 'pick',
    id: 'whom',
    name: 'Who',
    value: -1,
    choices: [
      ...fight.sides.map(({ name }, side) => ({ value: -1 - side, name: `All of ${name}` })),
      ...fight.figures
        .filter(({ status }) => status === 'active')
        .map(({ who, name }) => ({ value: who, name })),
    ],
  };
  const rated = (action: string, label: string, dice: number): Option => ({
    label,
    choice: { action },
    fields: [whom, numberField('dice', 'Dice', dice, [1, 30])],
  });
  const ratings = [...ruleset.content.ratings.values()].map(({ id, name }) => ({ value: id, name }));
  return [
    rated('stress', 'Stress test', 2),
    {
      label: 'Hazard',
      hint: '1D of damage for every 4 points of failure.',
      choice: { action: 'hazard' },
      fields: [
        whom,
        { kind: 'pick', id: 'ratingId', name: 'Roll', value: part(ruleset, 'agility'), choices: ratings },
        numberField('difficulty', 'Difficulty', 12, [1, 100]),
        numberField('dice', 'Bonus dice', 0, [-10, 10]),
      ],
    },
    rated('injury', 'Damage', 2),
    rated('venom', 'Venom', 5),
    { label: 'Change the light', choice: { action: 'darkness' }, fields: [darknessField(fight.darkness)] },
  ];
}

export function intervene(fight: InitiativeFight, choice: Intervention): void {
  if (choice.action === 'darkness') {
    fight.darkness = choice.darkness;
    return;
  }
  const { whom, dice } = choice;
  const targets = fight.figures
    .filter(({ who, side, status }) => status === 'active' && (who === whom || -1 - side === whom))
    .map(({ who }) => who);
  if (choice.action === 'stress') return doNext(fight, [{ kind: 'stress', who: NOBODY, dice, targets }]);
  doNext(
    fight,
    targets.map((target) => {
      if (choice.action === 'hazard')
        return {
          kind: 'hazard',
          who: target,
          ratingId: choice.ratingId,
          difficulty: choice.difficulty,
          dice,
        };
      if (choice.action === 'venom')
        return { kind: 'virulence', who: NOBODY, venom: { dice, pips: 0 }, target };
      return { kind: 'injury', who: NOBODY, dice, target };
    }),
  );
}

export function figureFields(fight: InitiativeFight, fighter: Fighter): Field[] {
  const { wound, stress, episode, stunnedUntil, poisonedIn, submerged, shotsLeft, profile, next } = fighter;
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
    flagField('submerged', 'Under water', submerged),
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
  fighter.submerged = values.submerged === true;
  fighter.next = Number(values.next);
  editPosition(fighter, values);
  fighter.shotsLeft = fighter.shotsLeft.map((left, at) => Number(values[`shots${at}`] ?? left));
}
