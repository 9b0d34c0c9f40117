import type { FieldValues, Option } from '#shared/fight.ts';
import { flagField, listField, optionTo } from '../../../encounter/fields.ts';
import type { Handlers } from '../../../encounter/fight-rules.ts';
import { doNext, NOBODY, nth } from '../../../encounter/fight.ts';
import type { Tally } from '../../../encounter/tally.ts';
import { report } from '../../skirmish.ts';
import { part, type D6Ruleset } from '../../style.ts';
import { isUntrained } from '../conditions.ts';
import { better } from './enlist.ts';
import { namedSkill } from './feats.ts';
import { fighterOf, isOut, skillRoll } from './rolls.ts';
import type { Context, Fighter, InitiativeFight, RiverTask } from './state.ts';
import { effortRoll, teamFields, workTogether } from './teamwork.ts';

const STRETCHES = [
  { name: 'Rapids', boating: 11, swimming: 12, falls: false },
  { name: 'Waterfall', boating: 14, swimming: 14, falls: true },
];
const UNFAMILIAR = 3;
const HOLD_ON = 14;
export const CLIMB_OUT = 12;
export const DRY_OUT = 11;
const ROCK_DICE = 2;
const TRAPPED_STRESS_DICE = 3;

function knows(ruleset: D6Ruleset, name: string): boolean {
  return ruleset.content.ratings.has(part(ruleset, name));
}

/** Offered in a game that has the skills for it. */
export function raftOptions(ruleset: D6Ruleset, able: readonly Fighter[]): Option[] {
  if (!knows(ruleset, 'boating') || !knows(ruleset, 'swimming')) return [];
  const stretches = STRETCHES.map(({ name, boating }) => `${name} (${boating})`);
  return [
    optionTo(
      'steer',
      'Steer the raft',
      [
        listField('stretch', 'Through', stretches),
        ...teamFields(able, 'At the helm'),
        flagField('unfamiliar', 'Unfamiliar craft', true, `+${UNFAMILIAR} difficulty.`),
        flagField('tethered', 'Everyone is tethered', false, '+1D to hold on and to climb back in.'),
      ],
      'The whole side is aboard. Rapids may throw them out, and a waterfall capsizes them. The current adds 1 to the speed downstream and takes 1 upstream.',
    ),
  ];
}

function crewOf(fight: InitiativeFight, { side }: Fighter): Fighter[] {
  return fight.figures.filter((other) => other.side === side && other.status === 'active');
}

export function steer(ruleset: D6Ruleset, fight: InitiativeFight, values: FieldValues): void {
  const helm = nth(fight.figures, Number(values.lead));
  const stretch = Number(values.stretch);
  if (values.tethered) for (const fighter of crewOf(fight, helm)) fighter.tethered = true;
  const difficulty = nth(STRETCHES, stretch).boating + (values.unfamiliar ? UNFAMILIAR : 0);
  const ratingId = part(ruleset, 'boating');
  workTogether(
    fight,
    { kind: 'steer', who: helm.who, ratingId, difficulty, dice: 0, help: 0, stretch },
    values,
  );
}

export function fallIn(fight: InitiativeFight, fighter: Fighter): void {
  if (!fighter.overboard) report(fight, 'overboard', fighter.who);
  fighter.overboard = true;
  fighter.cover = 0;
}

export function riverTasks(context: Context): Handlers<InitiativeFight, RiverTask> {
  const { ruleset } = context;
  const haul = (fight: InitiativeFight, fighter: Fighter, label: string, tally: Tally): Tally =>
    skillRoll(context, fight, fighter, namedSkill(context, fighter, 'strength'), tally, label).add(
      'Tethered',
      Number(fighter.tethered),
    );
  return {
    steer: {
      type: 'roll',
      skip: isOut,
      pool(fight, task, tally) {
        const { profile, hull } = fighterOf(fight, task);
        effortRoll(context, fight, task, tally).add('Damaged', -hull);
        if (profile.craft)
          tally.add('Manoeuvrability', profile.craft.manoeuvre.dice, profile.craft.manoeuvre.pips);
        // With the house rule on, every untrained roll has lost this die already.
        if (ruleset.switches.untrained !== 'penalty' && isUntrained(ruleset, profile.build, task.ratingId))
          tally.add('Untrained', -1);
      },
      apply(fight, task, { score, event }) {
        const { falls, swimming } = nth(STRETCHES, task.stretch);
        const crew = crewOf(fight, fighterOf(fight, task));
        const steered = score >= task.difficulty;
        const swimmers = crew.filter(({ overboard }) => overboard);
        const aboard = steered ? [] : crew.filter(({ overboard }) => !overboard);
        report(fight, steered ? 'steered' : falls ? 'capsized' : 'struck', task.who);
        const trapped = falls && !steered && event;
        if (trapped) report(fight, 'trapped', task.who);
        if (falls) for (const fighter of aboard) fallIn(fight, fighter);
        doNext(fight, [
          ...(trapped
            ? [{ kind: 'stress' as const, who: NOBODY, dice: TRAPPED_STRESS_DICE, targets: [task.who] }]
            : []),
          ...(falls ? swimmers : []).map(({ who }) => ({
            kind: 'injury' as const,
            who: NOBODY,
            dice: ROCK_DICE,
            target: who,
          })),
          ...(falls ? [] : aboard).map(({ who }) => ({ kind: 'hold-on' as const, who, swimming })),
          ...crew
            .filter(({ overboard }) => overboard)
            .map(({ who }) => ({ kind: 'swim' as const, who, swimming })),
        ]);
      },
    },
    'hold-on': {
      type: 'roll',
      skip: isOut,
      pool: (fight, task, tally) => haul(fight, fighterOf(fight, task), 'Holding on', tally).against(HOLD_ON),
      apply(fight, task, { score }) {
        if (score >= HOLD_ON) return;
        fallIn(fight, fighterOf(fight, task));
        fight.agenda.push({ ...task, kind: 'swim' });
      },
    },
    swim: {
      type: 'roll',
      skip: isOut,
      pool(fight, task, tally) {
        const fighter = fighterOf(fight, task);
        skillRoll(context, fight, fighter, namedSkill(context, fighter, 'swimming'), tally).against(
          task.swimming,
        );
      },
      apply: (fight, { who, swimming }, { score }) =>
        report(fight, score >= swimming ? 'afloat' : 'swept', who),
    },
    climb: {
      type: 'roll',
      skip: isOut,
      pool: (fight, task, tally) =>
        haul(fight, fighterOf(fight, task), 'Climbing out', tally).against(CLIMB_OUT),
      apply(fight, task, { score }) {
        if (score < CLIMB_OUT) return;
        fighterOf(fight, task).overboard = false;
        report(fight, 'climbed', task.who);
      },
    },
    dry: {
      type: 'roll',
      skip: isOut,
      pool(fight, task, tally) {
        const fighter = fighterOf(fight, task);
        const skill = ['repair', task.what === 'guns' ? 'firearms' : 'electronics']
          .filter((name) => knows(ruleset, name))
          .map((name) => namedSkill(context, fighter, name))
          .reduce(better, fighter.profile.dexterity);
        skillRoll(context, fight, fighter, skill, tally, `Drying the ${task.what}`).against(DRY_OUT);
      },
      apply(fight, task, { score }) {
        if (score < DRY_OUT) return;
        fighterOf(fight, task)[task.what === 'guns' ? 'wetGuns' : 'wetRadio'] = false;
        report(fight, 'dried', task.who);
      },
    },
  };
}
