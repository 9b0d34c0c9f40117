import type { Field, Option } from '#shared/fight.ts';
import { figureField, flagField, numberField, optionTo, pickField } from '../../../encounter/fields.ts';
import { doNext, NOBODY } from '../../../encounter/fight.ts';
import { part, type D6Ruleset } from '../../style.ts';
import { hasCraft } from './craft.ts';
import type { Fighter, InitiativeFight } from './state.ts';
import { teamFields, workTogether } from './teamwork.ts';

/** `whom` is a figure's index, or −1 for the first side, −2 for the second and so on. */
export type Intervention =
  | { action: 'stress' | 'injury' | 'venom'; whom: number; dice: number }
  | { action: 'hazard'; whom: number; ratingId: string; difficulty: number; dice: number }
  | { action: 'effort'; lead: number; ratingId: string; difficulty: number; dice: number }
  | { action: 'soak'; whom: number; guns: boolean; radio: boolean }
  | { action: 'collision'; pilot: number; dice: number }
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
  const able = fight.figures.filter(({ status }) => status === 'active');
  const pilots = fight.figures.filter(hasCraft);
  const whom = pickField('whom', 'Who', [
    ...fight.sides.map(({ name }, side) => ({ value: -1 - side, name: `All of ${name}` })),
    ...able.map(({ who, name }) => ({ value: who, name })),
  ]);
  const rated = (action: string, label: string, dice: number): Option =>
    optionTo(action, label, [whom, numberField('dice', 'Dice', dice, [1, 30])]);
  const ratings = [...ruleset.content.ratings.values()].map(({ id, name }) => ({ value: id, name }));
  const rollFields: Field[] = [
    pickField('ratingId', 'Roll', ratings, part(ruleset, 'agility')),
    numberField('difficulty', 'Difficulty', 12, [1, 100]),
    numberField('dice', 'Bonus dice', 0, [-10, 10]),
  ];
  const effort = optionTo(
    'effort',
    'Test, with helpers',
    [...rollFields, ...teamFields(able, 'Who')],
    'Each helper rolls against 10, and lends a die for each grade of success.',
  );
  const collision = optionTo(
    'collision',
    'Damage to a vehicle',
    [figureField('pilot', 'Piloted by', pilots), numberField('dice', 'Dice', 5, [1, 30])],
    'From ramming, rocks or a charge. It is set against the vehicle’s Resistance.',
  );
  return [
    rated('stress', 'Stress test', 2),
    optionTo('hazard', 'Hazard', [whom, ...rollFields], '1D of damage for every 4 points of failure.'),
    rated('injury', 'Damage', 2),
    rated('venom', 'Venom', 5),
    ...(able.length > 0 ? [effort] : []),
    optionTo(
      'soak',
      'Soak their gear',
      [whom, flagField('guns', 'Guns', true), flagField('radio', 'Radio')],
      'It is no use until an action is spent drying it.',
    ),
    ...(pilots.length > 0 ? [collision] : []),
    optionTo('darkness', 'Change the light', [darknessField(fight.darkness)]),
  ];
}

function chosen({ figures }: InitiativeFight, whom: number): Fighter[] {
  return figures.filter(
    ({ who, side, status }) => status === 'active' && (who === whom || -1 - side === whom),
  );
}

export function intervene(fight: InitiativeFight, choice: Intervention): void {
  switch (choice.action) {
    case 'darkness':
      fight.darkness = choice.darkness;
      return;
    case 'effort': {
      const { lead: who, ratingId, difficulty, dice } = choice;
      return workTogether(fight, { kind: 'effort', who, ratingId, difficulty, dice, help: 0 }, choice);
    }
    case 'soak':
      for (const fighter of chosen(fight, choice.whom)) {
        fighter.wetGuns ||= choice.guns;
        fighter.wetRadio ||= choice.radio;
      }
      return;
    case 'collision':
      return doNext(fight, [
        { kind: 'injury', who: NOBODY, dice: choice.dice, target: choice.pilot, atVehicle: true },
      ]);
    default:
      endanger(fight, choice);
  }
}

function endanger(
  fight: InitiativeFight,
  choice: Extract<Intervention, { whom: number; dice: number }>,
): void {
  const { whom, dice } = choice;
  const targets = chosen(fight, whom).map(({ who }) => who);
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
