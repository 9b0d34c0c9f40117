import { report } from '../../../d6/skirmish.ts';
import { optionTo } from '../../../encounter/fields.ts';
import type { ChoiceHandler, Handlers } from '../../../encounter/fight-rules.ts';
import { doNext, nth, NOBODY, sideOf } from '../../../encounter/fight.ts';
import { dice } from '../../../plain-stats/stats.ts';
import { checkTask, favourOf } from './checks.ts';
import { reveal } from './detection.ts';
import { distance } from './grid.ts';
import { hasRoundsFor, spendRounds } from './launchers.ts';
import { destinations, squareField } from './places.ts';
import { designationFor } from './shots.ts';
import { eitherIsOut, isOut, job, unitAt, usesLeft, useTrait } from './state.ts';
import type { Context, Job, Sortie, Strike, Unit } from './state.ts';
import { strikeJob } from './strike.ts';
import { safestSquare } from './tactics/movement.ts';
import { targetOf } from './hits.ts';

const AMBUSH_RANGE = 2;
export const GOOD_LOOKING = 'hey-good-looking';

/** The dice for a stunt that the GM has judged, and for Hey Good Looking if it has a use left. */
export function flourishes(unit: Unit, stunt: number, charm: boolean): Strike['pool'] {
  return [
    dice('Stunt', stunt),
    dice('Hot Shot', stunt > 0 ? (unit.profile.traits['hot-shot'] ?? 0) : 0),
    dice('Hey Good Looking', charm && usesLeft(unit, GOOD_LOOKING) > 0 ? unit.profile.charisma : 0),
  ];
}

export function spendCharm(unit: Unit, charm: boolean): void {
  if (charm && usesLeft(unit, GOOD_LOOKING) > 0) useTrait(unit, GOOD_LOOKING);
}

/** An aircraft that has not manoeuvred this round may break away from a hidden ground unit that fires from close by. */
function isAmbush(fight: Sortie, unit: Unit, target: Unit): boolean {
  return (
    unit.hidden &&
    !unit.profile.airborne &&
    target.profile.kind === 'helicopters' &&
    (target.declaredIn < fight.round || target.manoeuvre === 'none') &&
    distance(fight.profile, unit.at, target.at) <= AMBUSH_RANGE
  );
}

/** Spends the rounds and the designation, gives the firer away, and sets the attack going. */
export function fire(fight: Sortie, unit: Unit, strike: Strike): void {
  const target = targetOf(fight, strike);
  const { arms, airborne, vehicle } = unit.profile;
  spendRounds(unit, strike.shots);
  if (designationFor(fight, unit, target) > 0) target.designation = null;
  if (vehicle && !airborne && target.profile.airborne) unit.emitting = true;
  doNext(fight, [
    isAmbush(fight, unit, target) ? { ...job('ambushed', target.who, unit.who), strike } : strikeJob(strike),
  ]);
  const unmasked = unit.manoeuvre === 'unmask' && unit.edge > 0;
  if (!unmasked || !strike.shots.every(({ arm }) => nth(arms, arm).needsSight)) reveal(fight, unit);
}

/** The same attack again, `amount` more times, for as long as its rounds last. */
function repeat(fight: Sortie, task: Job): void {
  const { strike, amount } = task;
  const unit = unitAt(fight, task.who);
  if (!strike?.shots.every((shot) => hasRoundsFor(unit, shot))) return;
  spendRounds(unit, strike.shots);
  doNext(fight, [strikeJob(afresh(strike)), ...(amount > 1 ? [{ ...task, amount: amount - 1 }] : [])]);
}

function afresh(strike: Strike): Strike {
  const shots = strike.shots.map((shot) => ({ ...shot, missile: shot.missile && { ...shot.missile } }));
  return { ...strike, shots, defences: [...strike.defences] };
}

const egress: ChoiceHandler<Sortie, Job, { action: string; to: number }> = {
  type: 'choice',
  skip: isOut,
  prompt: (fight, { who }) => `${unitAt(fight, who).name} breaks away. Where to?`,
  options(fight, { who }) {
    const fields = [squareField(fight, 'to', 'To', destinations(fight, unitAt(fight, who)))];
    return [optionTo('fly', 'Get clear', fields)];
  },
  decide: (fight, { who }) => ({ action: 'fly', to: safestSquare(fight, unitAt(fight, who)) }),
  apply(fight, { who }, { to }) {
    unitAt(fight, who).at = to;
  },
};

export function ambushTasks(
  context: Context,
): Pick<Handlers<Sortie>, 'ambushed' | 'pounce' | 'breakAway' | 'egress' | 'repeat'> {
  return {
    ambushed: {
      type: 'choice',
      skip: eitherIsOut,
      prompt: (fight, { who, other }) => `${unitAt(fight, other).name} ambushes ${unitAt(fight, who).name}.`,
      options: () => [
        optionTo(
          'break-away',
          'Break Away',
          [],
          'Win, and fly clear after one attack. Lose, and take an attack for each success short.',
        ),
        optionTo('stay', 'Take the fire'),
      ],
      decide: (fight, { who }) => ({
        action: sideOf(fight, unitAt(fight, who)).tactic === 'aggressive' ? 'stay' : 'break-away',
      }),
      apply(fight, { who, other, strike }, { action }) {
        if (!strike) return;
        if (action === 'stay') return doNext(fight, [strikeJob(strike)]);
        Object.assign(unitAt(fight, who), { manoeuvre: 'break-away', declaredIn: fight.round, edge: 0 });
        doNext(fight, [{ ...job('pounce', other, who), strike }]);
      },
    },
    pounce: checkTask(context, {
      label: 'Ambush',
      skip: eitherIsOut,
      pool: (_, unit, tally) => tally.add('Wits ×2', unit.profile.wits * 2),
      apply: (fight, unit, successes, { other, strike }) =>
        doNext(fight, [{ ...job('breakAway', other, unit.who, successes), strike }]),
    }),
    // `amount` is the ambusher's successes.
    breakAway: checkTask(context, {
      label: 'Break Away',
      skip: eitherIsOut,
      pool: (fight, unit, tally, { other, amount }) =>
        tally
          .addAll(unit.profile.stats.physical)
          .add('Agility', unit.profile.agility)
          .add('Favourite Enemy', favourOf(unit, unitAt(fight, other)))
          .against(amount)
          .mayBoost(),
      apply(fight, unit, successes, { other, amount, strike }) {
        if (!strike) return;
        const short = amount - successes;
        const tasks = [strikeJob(afresh(strike))];
        if (short <= 0) tasks.push(job('egress', unit.who));
        else report(fight, 'caught', unit.who, NOBODY, short);
        if (short > 1) tasks.push({ ...job('repeat', other, unit.who, short - 1), strike });
        doNext(fight, tasks);
      },
    }),
    egress,
    repeat: { type: 'rule', skip: eitherIsOut, apply: repeat },
  };
}
