import { optionTo } from '../../../encounter/fields.ts';
import type { ChoiceHandler, Handlers } from '../../../encounter/fight-rules.ts';
import { NOBODY, nth, type Task } from '../../../encounter/fight.ts';
import { ONE_D6, Tally } from '../../../encounter/tally.ts';
import { report } from '../../skirmish.ts';
import { previewRoll } from '../../results.ts';
import { BANDS } from '../ranges.ts';
import { strike } from './damage.ts';
import { canAct, evasionRoll, fighterOf, weaponOf } from './rolls.ts';
import {
  GEAR_DISTANCES,
  type BlastTask,
  type Context,
  type Fighter,
  type Hit,
  type SegmentsFight,
  type Weapon,
} from './state.ts';
import { bandAt, OUT_OF_RANGE } from './tables.ts';
import { willReact } from './tactics.ts';

export function scatterDice(onTarget: boolean): number {
  return onTarget ? 1 : 3;
}

export function scatterScale({ gearScale }: Weapon): number {
  return gearScale ? GEAR_DISTANCES : 1;
}

export function willScatter({ scatters }: Weapon, onTarget: boolean): boolean {
  return scatters === 'always' || (scatters === 'miss' && !onTarget);
}

/** Everyone near enough is caught, on whatever side. Distances are rounded, to be rid of what the angles leave. */
function explode(fight: SegmentsFight, hit: Hit, at: number, across: number): void {
  const { blast, scatters } = weaponOf(fight, hit);
  for (const other of fight.figures.toReversed()) {
    if (
      (other.status !== 'active' && other.status !== 'down') ||
      other.wrecked ||
      (scatters === 'never' && other.who === hit.by)
    )
      continue;
    const falloff = bandAt(Math.round(Math.hypot(other.at - at, other.across - across)), blast);
    if (falloff === OUT_OF_RANGE) continue;
    if (canAct(other)) fight.agenda.push({ kind: 'caught', who: other.who, hit: { ...hit, falloff } });
    else strike(fight, { ...hit, falloff }, other.who);
  }
}

export function launch(fight: SegmentsFight, hit: Hit, target: Fighter, onTarget: boolean): void {
  if (willScatter(weaponOf(fight, hit), onTarget))
    fight.agenda.push({ kind: 'scatter', who: hit.by, hit, target: target.who, onTarget });
  else if (onTarget) explode(fight, hit, target.at, target.across);
}

export function blastTasks(context: Context): Handlers<SegmentsFight, BlastTask> {
  type Caught = Task & { hit: Hit };
  const scratch = new Tally();
  const duckDifficulty = (fight: SegmentsFight, task: Caught): number =>
    Math.max(1, nth(BANDS, task.hit.falloff).blastDodge - fighterOf(fight, task).cover);
  const duckRoll = (fight: SegmentsFight, task: Caught, tally: Tally, more: number): Tally => {
    const fighter = fighterOf(fight, task);
    return evasionRoll(context, fighter, fighter.profile.dodge, tally, more).against(
      duckDifficulty(fight, task),
    );
  };
  const caught: ChoiceHandler<SegmentsFight, Caught, { action: 'duck' | 'take' }> = {
    type: 'choice',
    skip: (fight, task) => fighterOf(fight, task).status === 'removed',
    prompt: (fight, task) =>
      `${fighterOf(fight, task).name} is caught in the blast, at ${nth(BANDS, task.hit.falloff).name.toLowerCase()} range.`,
    options: () => [
      optionTo('duck', 'Dive clear', [], 'Success adds the dodge to the roll against damage.'),
      optionTo('take', 'Take the blast'),
    ],
    preview: (fight, task, { action }) =>
      action === 'duck' ? previewRoll(duckRoll(fight, task, scratch, 1)) : null,
    decide: (fight, task) => ({
      action: willReact(fight, fighterOf(fight, task), duckRoll(fight, task, scratch, 1)) ? 'duck' : 'take',
    }),
    apply(fight, task, { action }) {
      const fighter = fighterOf(fight, task);
      if (action === 'take') return strike(fight, task.hit, task.who);
      fighter.reactions++;
      fighter.prone ||= !fighter.profile.gear;
      fight.agenda.push({ kind: 'duck', who: task.who, hit: task.hit });
    },
  };
  return {
    scatter: {
      type: 'roll',
      pool: (_, { onTarget }, tally) =>
        tally.start('Scatter', context.plain, { dice: scatterDice(onTarget), pips: 0 }),
      apply: (fight, { who, hit, target }, { score }) =>
        fight.agenda.push({
          kind: 'direction',
          who,
          hit,
          target,
          metres: score * scatterScale(weaponOf(fight, hit)),
        }),
    },
    direction: {
      type: 'roll',
      pool: (_fight, _task, tally) => tally.start('Direction (1 is onward, then clockwise)', ONE_D6),
      apply(fight, task, { score }) {
        const target = nth(fight.figures, task.target);
        const metres = target.at < fighterOf(fight, task).at ? -task.metres : task.metres;
        const angle = ((score - 1) * Math.PI) / 3;
        report(fight, 'lands', target.who, NOBODY, task.metres);
        explode(
          fight,
          task.hit,
          target.at + metres * Math.cos(angle),
          target.across + metres * Math.sin(angle),
        );
      },
    },
    caught,
    duck: {
      type: 'roll',
      pool: (fight, task, tally) => duckRoll(fight, task, tally, 0),
      apply: (fight, task, { score }) =>
        strike(fight, { ...task.hit, ducked: score >= duckDifficulty(fight, task) }, task.who),
    },
  };
}
