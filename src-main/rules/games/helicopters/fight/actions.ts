import type { Field, FieldValue, Option } from '#shared/fight.ts';
import { flagField, numberField, optionTo } from '../../../encounter/fields.ts';
import type { ChoiceHandler } from '../../../encounter/fight-rules.ts';
import { doNext, nth } from '../../../encounter/fight.ts';
import { describeWarhead } from '../weapons.ts';
import { fire, flourishes, GOOD_LOOKING, spendCharm } from './firing.ts';
import { armsOf, hasRoundsFor, isReady, mostInVolley } from './launchers.ts';
import { targetField } from './places.ts';
import { previewStrike } from './preview.ts';
import { isTarget, obstacle, strikeOf, targetsOf, type Salvo } from './shots.ts';
import {
  isOut,
  job,
  unitAt,
  UNLIMITED,
  usesLeft,
  type Context,
  type Job,
  type Sortie,
  type Strike,
  type Unit,
} from './state.ts';
import { callOptions, canCall, placeCall, previewCall } from './support/calls.ts';
import { decideCall } from './tactics/support.ts';
import { decideAttack } from './tactics/weapons.ts';

/** An attack has a `load` field for each arm, holding its warhead or `HOLD`, and a `volley` field for each launcher. */
export type Action = { action: string } & Record<string, FieldValue>;

const HOLD = -1;
export const LARGEST_STUNT = 3;

/** A crew chief's gun needs none of the pilot's attacks. */
export function mayFire(unit: Unit, arm: number): boolean {
  return isReady(unit, arm) && (unit.attacks > 0 || nth(unit.profile.arms, arm).gunner !== null);
}

function bears(fight: Sortie, unit: Unit, arm: number, target: Unit): boolean {
  return mayFire(unit, arm) && obstacle(fight, unit, nth(unit.profile.arms, arm), target) === null;
}

function hasShot(fight: Sortie, unit: Unit): boolean {
  for (const target of fight.figures) {
    if (!isTarget(fight, unit, target)) continue;
    for (let arm = 0; arm < unit.rounds.length; arm++) if (bears(fight, unit, arm, target)) return true;
  }
  return false;
}

function armFields(unit: Unit, arm: number, loaded: boolean): Field[] {
  const { name, warheads } = nth(unit.profile.arms, arm);
  const choices = warheads.map((warhead, value) => ({
    value,
    name: `${warhead.name ? '' : 'Fire, for damage '}${describeWarhead(warhead)}`,
  }));
  const most = mostInVolley(unit, arm);
  const own = nth(unit.rounds, arm);
  const joined =
    own !== UNLIMITED && own < most ? ` Over ${own}, another launcher of its kind fires too.` : '';
  return [
    {
      kind: 'pick',
      id: `load${arm}`,
      name,
      value: loaded ? 0 : HOLD,
      none: HOLD,
      choices: [{ value: HOLD, name: 'Hold' }, ...choices],
    },
    ...(most > 1 ? [numberField(`volley${arm}`, 'Volley', 1, [1, most], `Up to ${most}.${joined}`)] : []),
  ];
}

function attackOptions(fight: Sortie, unit: Unit): Option[] {
  const { arms } = unit.profile;
  const enemies = targetsOf(fight, unit);
  const usable = [...arms.keys()].filter((arm) => enemies.some((target) => bears(fight, unit, arm, target)));
  const targetFor = (some: number[]): Field =>
    targetField(
      fight,
      enemies.filter((target) => some.some((arm) => bears(fight, unit, arm, target))),
    );
  const own = usable.filter((arm) => nth(arms, arm).gunner === null);
  const doorGuns = usable
    .filter((arm) => !own.includes(arm))
    .map((arm) => ({
      label: `${nth(arms, arm).gunner} fires the ${nth(arms, arm).name}`,
      choice: { action: 'door-gun', arm },
      fields: [targetFor([arm])],
    }));
  if (own.length === 0) return doorGuns;
  const fields = [
    targetFor(own),
    ...own.flatMap((arm, at) => armFields(unit, arm, at === 0)),
    ...(unit.profile.named ? [numberField('stunt', 'Stunt dice', 0, [0, LARGEST_STUNT])] : []),
    ...(usesLeft(unit, GOOD_LOOKING) > 0 ? [flagField('charm', 'Hey Good Looking')] : []),
  ];
  const hint = `${unit.attacks} left this turn. Each weapon fires once a turn.`;
  return [optionTo('attack', 'Attack', fields, hint), ...doorGuns];
}

function salvosIn(unit: Unit, choice: Action): Salvo[] {
  if (choice.action === 'door-gun') return [{ arm: Number(choice.arm), warhead: 0, count: 1 }];
  const salvos: Salvo[] = [];
  for (let arm = 0; arm < unit.rounds.length; arm++) {
    const warhead = Number(choice[`load${arm}`] ?? HOLD);
    if (warhead !== HOLD) salvos.push({ arm, warhead, count: Number(choice[`volley${arm}`] ?? 1) });
  }
  return salvos;
}

/** The choice that fires those salvos and holds every other weapon. */
export function attackChoice(unit: Unit, target: Unit, salvos: readonly Salvo[], charm: boolean): Action {
  const choice: Action = { action: 'attack', target: target.who, charm };
  for (let arm = 0; arm < unit.rounds.length; arm++) choice[`load${arm}`] = HOLD;
  for (const { arm, warhead, count } of salvos) {
    choice[`load${arm}`] = warhead;
    choice[`volley${arm}`] = count;
  }
  return choice;
}

function strikeFor(fight: Sortie, unit: Unit, choice: Action): Strike {
  const strike = strikeOf(fight, unit, unitAt(fight, Number(choice.target)), salvosIn(unit, choice));
  if (choice.stunt || choice.charm)
    strike.pool.push(...flourishes(unit, Number(choice.stunt ?? 0), choice.charm === true));
  return strike;
}

function attackProblem(fight: Sortie, unit: Unit, choice: Action): string | null {
  const salvos = salvosIn(unit, choice);
  if (salvos.length === 0) return 'Choose at least one weapon to fire.';
  for (const { arm } of salvos) {
    const weapon = nth(unit.profile.arms, arm);
    const why = obstacle(fight, unit, weapon, unitAt(fight, Number(choice.target)));
    if (why) return `The ${weapon.name} attack ${why}.`;
  }
  const short = strikeFor(fight, unit, choice).shots.find((shot) => !hasRoundsFor(unit, shot));
  return short
    ? `${nth(unit.profile.arms, short.arm).name} has too few rounds for a volley of ${short.count}, unless another launcher of its kind holds its own fire.`
    : null;
}

function isAttack({ action }: Action): boolean {
  return action === 'attack' || action === 'door-gun';
}

/** Asked again after each attack or call, until the unit has nothing left to do. */
export function actTask(context: Context): ChoiceHandler<Sortie, Job, Action> {
  return {
    type: 'choice',
    skip(fight, task) {
      const unit = unitAt(fight, task.who);
      return isOut(fight, task) || !(canCall(fight, unit) || hasShot(fight, unit));
    },
    prompt: (fight, { who }) =>
      `${unitAt(fight, who).name}: attack${canCall(fight, unitAt(fight, who)) ? ' or call support' : ''}`,
    options: (fight, { who }) => [
      ...attackOptions(fight, unitAt(fight, who)),
      ...callOptions(context, fight, unitAt(fight, who)),
      optionTo('end', 'End turn'),
    ],
    problem: (fight, { who }, choice) =>
      isAttack(choice) ? attackProblem(fight, unitAt(fight, who), choice) : null,
    preview: (fight, { who }, choice) =>
      isAttack(choice)
        ? previewStrike(context, fight, strikeFor(fight, unitAt(fight, who), choice))
        : previewCall(context, fight, unitAt(fight, who), choice),
    decide(fight, { who }) {
      const unit = unitAt(fight, who);
      return decideAttack(fight, unit) ?? decideCall(fight, unit) ?? { action: 'end' };
    },
    apply(fight, { who }, choice) {
      if (choice.action === 'end') return;
      const unit = unitAt(fight, who);
      doNext(fight, [job('judge'), job('act', who)]);
      if (!isAttack(choice)) return placeCall(context, fight, unit, choice);
      const strike = strikeFor(fight, unit, choice);
      spendCharm(unit, choice.charm === true);
      if (choice.action === 'attack') unit.attacks--;
      for (const shot of strike.shots) unit.fired.push(...armsOf(shot));
      fire(fight, unit, strike);
    },
  };
}
