import type { FieldValues, Option } from '#shared/fight.ts';
import { isUntrained } from '../../d6/initiative/conditions.ts';
import { namedSkill } from '../../d6/initiative/fight/feats.ts';
import { fighterOf, isOut, skillRoll } from '../../d6/initiative/fight/rolls.ts';
import type { Context, Effort, Fighter, InitiativeFight } from '../../d6/initiative/fight/state.ts';
import { effortRoll, teamFields, workTogether } from '../../d6/initiative/fight/teamwork.ts';
import { fallIn, haul } from '../../d6/initiative/fight/water.ts';
import { report, type Report, type Wordings } from '../../d6/skirmish.ts';
import { hasPart, part, type D6Ruleset } from '../../d6/style.ts';
import { flagField, listField, optionTo } from '../../encounter/fields.ts';
import type { Handlers } from '../../encounter/fight-rules.ts';
import { doNext, NOBODY, nth, type Fight } from '../../encounter/fight.ts';

type RaftTask =
  ({ kind: 'steer'; stretch: number } & Effort) | { kind: 'hold-on' | 'swim'; who: number; swimming: number };

/** A fight as the raft sees it, with tasks and reports that the combat style does not know. */
interface Raft extends Fight {
  agenda: (InitiativeFight['agenda'][number] | RaftTask)[];
  events: (InitiativeFight['events'][number] | Report<keyof typeof raftWordings>)[];
}

const STRETCHES = [
  { name: 'Rapids', boating: 11, swimming: 12, falls: false },
  { name: 'Waterfall', boating: 14, swimming: 14, falls: true },
];
const UNFAMILIAR = 3;
const HOLD_ON = 14;
const ROCK_DICE = 2;
const TRAPPED_STRESS_DICE = 3;

export const raftWordings = {
  steered: (who) => `${who} brings the raft through.`,
  struck: () => 'The raft strikes the rocks.',
  capsized: () => 'The raft capsizes. Righting it is a Strength test of 12, and others can help.',
  trapped: (who) => `${who} is trapped under it.`,
  afloat: (who) => `${who} stays afloat, within reach of the raft.`,
  swept: (who) => `${who} is swept along by the current.`,
} satisfies Wordings<string>;

export function raftOptions(ruleset: D6Ruleset, fight: InitiativeFight): Option[] {
  const able = fight.figures.filter(({ status }) => status === 'active');
  if (able.length === 0 || !hasPart(ruleset, 'boating') || !hasPart(ruleset, 'swimming')) return [];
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
  const task: RaftTask = { kind: 'steer', who: helm.who, ratingId, difficulty, dice: 0, help: 0, stretch };
  workTogether(fight, task, values);
}

export function raftTasks(context: Context): Handlers<InitiativeFight, RaftTask> {
  const { ruleset } = context;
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
        report<Raft>(fight, steered ? 'steered' : falls ? 'capsized' : 'struck', task.who);
        const trapped = falls && !steered && event;
        if (trapped) report<Raft>(fight, 'trapped', task.who);
        if (falls) for (const fighter of aboard) fallIn(fight, fighter);
        doNext<Raft>(fight, [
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
      pool: (fight, task, tally) =>
        haul(context, fight, fighterOf(fight, task), 'Holding on', tally).against(HOLD_ON),
      apply(fight, task, { score }) {
        if (score >= HOLD_ON) return;
        fallIn(fight, fighterOf(fight, task));
        doNext<Raft>(fight, [{ ...task, kind: 'swim' }]);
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
        report<Raft>(fight, score >= swimming ? 'afloat' : 'swept', who),
    },
  };
}
