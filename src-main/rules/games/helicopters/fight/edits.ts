import type { Field, FieldValues, Option } from '#shared/fight.ts';
import {
  figureField,
  flagField,
  listField,
  numberField,
  optionTo,
  valuesOf,
} from '../../../encounter/fields.ts';
import type { Choice } from '../../../encounter/fight-rules.ts';
import { doNext, nth, setStatus } from '../../../encounter/fight.ts';
import { dice } from '../../../plain-stats/stats.ts';
import { LARGEST_STUNT } from './actions.ts';
import { GROUNDS } from './board.ts';
import { flourishes, GOOD_LOOKING, spendCharm } from './firing.ts';
import { allSquares, repainted } from './grid.ts';
import { squareField } from './places.ts';
import { job, unitAt, UNLIMITED, usesLeft, type Sortie, type Unit } from './state.ts';

const PLOT = 'important-to-the-plot';

export function figureFields(fight: Sortie, unit: Unit): Field[] {
  const { profile, rounds } = unit;
  return [
    numberField('hp', 'Hit points', unit.hp, [0, profile.hp]),
    squareField(fight, 'at', 'Square', allSquares(fight.profile), unit.at),
    flagField('hidden', 'Hidden', unit.hidden),
    flagField('emitting', 'Has used active sensors', unit.emitting),
    flagField('radarLost', 'No radar', unit.radarLost),
    numberField('initiative', 'Initiative', Math.max(0, unit.initiative), [
      0,
      Math.max(100, unit.initiative),
    ]),
    ...profile.arms.flatMap(({ name, brought }, arm) =>
      brought === UNLIMITED
        ? []
        : [numberField(`rounds${arm}`, name, nth(rounds, arm), [0, Math.max(100, brought)])],
    ),
  ];
}

export function edit(fight: Sortie, unit: Unit, values: FieldValues): void {
  const hp = Number(values.hp);
  if (hp === 0 && unit.hp > 0) setStatus(fight, unit, 'down');
  if (hp > 0 && unit.hp === 0 && unit.status === 'down') setStatus(fight, unit, 'active');
  if (values.initiative !== Math.max(0, unit.initiative)) unit.initiative = Number(values.initiative);
  unit.hurt ||= hp < unit.hp;
  unit.hp = hp;
  unit.at = Number(values.at);
  unit.hidden = values.hidden === true;
  unit.emitting = values.emitting === true;
  unit.radarLost = values.radarLost === true;
  unit.rounds = unit.rounds.map((left, arm) => Number(values[`rounds${arm}`] ?? left));
}

export function interventions(fight: Sortie): Option[] {
  const square = squareField(fight, 'at', 'Square', allSquares(fight.profile));
  const units = fight.figures.filter(({ status }) => status === 'active' || status === 'waiting');
  const unit = figureField('who', 'Unit', units);
  const rolling = {
    ...unit,
    value: units.find(({ who }) => who === fight.agenda.at(-1)?.who)?.who ?? unit.value,
  } as Field;
  const terrain = listField(
    'terrain',
    'Terrain',
    GROUNDS.map(({ name }) => name),
  );
  const paint = optionTo(
    'terrain',
    'Paint terrain',
    [square, terrain],
    'Cover helps ground units, and high ground blocks sight.',
  );
  if (units.length === 0) return [paint];
  return [
    optionTo(
      'boon',
      'Stunt or trait',
      [
        rolling,
        numberField('stunt', 'Stunt dice', 0, [0, LARGEST_STUNT], 'Hot Shot adds one more.'),
        ...(units.some((each) => usesLeft(each, GOOD_LOOKING) > 0)
          ? [flagField('charm', 'Hey Good Looking')]
          : []),
        ...(units.some(({ profile }) => PLOT in profile.traits)
          ? [flagField('plot', 'Important to the Plot')]
          : []),
        numberField('other', 'Other dice', 0, [-10, 10]),
      ],
      'Extra dice for that unit’s next roll.',
    ),
    optionTo(
      'nerve',
      'Integrity check',
      [unit, numberField('difficulty', 'Difficulty', 2, [1, 12])],
      'For nerve, or an information attack.',
    ),
    optionTo('move', 'Move a unit', [unit, square], 'Anywhere, at no cost.'),
    optionTo('reveal', 'Hide or reveal', [unit], 'Hidden enemies are not on the player screen.'),
    paint,
  ];
}

export function intervene(fight: Sortie, choice: Choice): void {
  const values = valuesOf(choice);

  if (choice.action === 'terrain') {
    fight.profile = repainted(fight.profile, Number(values.at), nth(GROUNDS, Number(values.terrain)).sign);
    return;
  }
  const unit = unitAt(fight, Number(values.who));
  if (choice.action === 'move') unit.at = Number(values.at);
  if (choice.action === 'reveal') unit.hidden = !unit.hidden;
  if (choice.action === 'nerve') doNext(fight, [job('nerve', unit.who, unit.who, Number(values.difficulty))]);
  if (choice.action !== 'boon') return;
  unit.boons = [
    ...flourishes(unit, Number(values.stunt), values.charm === true),
    dice('Important to the Plot', values.plot ? (unit.profile.traits[PLOT] ?? 0) : 0),
    dice('The GM', Number(values.other)),
  ];
  spendCharm(unit, values.charm === true);
}
