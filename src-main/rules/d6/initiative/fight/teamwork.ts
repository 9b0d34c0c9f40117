import type { Field, FieldValues } from '#shared/fight.ts';
import { helpGiven } from '../../../dice/margins.ts';
import { figureField, flagField, pickField } from '../../../encounter/fields.ts';
import type { Handlers } from '../../../encounter/fight-rules.ts';
import { doNext, NOBODY, nth, type Fight, type Task } from '../../../encounter/fight.ts';
import type { Tally } from '../../../encounter/tally.ts';
import { report } from '../../skirmish.ts';
import { skillOf } from './enlist.ts';
import { fighterOf, isOut, skillRoll } from './rolls.ts';
import type { Context, Effort, Fighter, InitiativeFight, TeamworkTask } from './state.ts';

const HELP_DIFFICULTY = 10;
const HELPERS = ['helper1', 'helper2', 'helper3'];

/** Who rolls, and up to three who help. */
export function teamFields(able: readonly Fighter[], name: string): Field[] {
  const choices = [{ value: NOBODY, name: 'Nobody' }, ...able.map(({ who, name }) => ({ value: who, name }))];
  return [
    figureField('lead', name, able),
    ...HELPERS.map((id, at) => pickField(id, `Helper ${at + 1}`, choices)),
    flagField(
      'hinders',
      'A helper’s Wild 1 hinders',
      false,
      'It costs 1D instead of helping. The size is ours.',
    ),
  ];
}

/** The helpers roll first, and then whoever they help. */
export function workTogether(fight: Fight, effort: Task & Effort, team: FieldValues): void {
  const helpers = new Set(HELPERS.map((id) => Number(team[id])));
  const { ratingId } = effort;
  doNext(fight, [
    ...[...helpers]
      .filter((who) => who !== NOBODY && who !== effort.who)
      .map((who) => ({ kind: 'help' as const, who, ratingId, hinders: team.hinders === true })),
    effort,
  ]);
}

export function effortRoll(context: Context, fight: InitiativeFight, effort: Effort, tally: Tally): Tally {
  const fighter = nth(fight.figures, effort.who);
  return skillRoll(
    context,
    fight,
    fighter,
    skillOf(context.ruleset, fighter.profile.build, effort.ratingId),
    tally,
  )
    .add('Circumstances', effort.dice)
    .add('Help', effort.help)
    .against(effort.difficulty);
}

export function teamworkTasks(context: Context): Handlers<InitiativeFight, TeamworkTask> {
  const { ruleset } = context;
  return {
    help: {
      type: 'roll',
      skip: isOut,
      pool(fight, task, tally) {
        const fighter = fighterOf(fight, task);
        const skill = skillOf(ruleset, fighter.profile.build, task.ratingId);
        skillRoll(context, fight, fighter, skill, tally, `Helping with ${skill.label}`).against(
          HELP_DIFFICULTY,
        );
      },
      apply(fight, task, { score, event }) {
        const effort = fight.agenda.findLast((pending) => 'help' in pending);
        if (!effort) return;
        const own = skillOf(ruleset, fighterOf(fight, task).profile.build, task.ratingId).dice;
        const dice = task.hinders && event ? -1 : helpGiven(ruleset.dice, score - HELP_DIFFICULTY, own);
        effort.help += dice;
        report(fight, 'helps', task.who, effort.who, dice);
      },
    },
    effort: {
      type: 'roll',
      skip: isOut,
      pool: (fight, task, tally) => effortRoll(context, fight, task, tally),
      apply: (fight, { who, difficulty }, { score }) =>
        report(fight, score >= difficulty ? 'succeeds' : 'fails', who, NOBODY, Math.abs(score - difficulty)),
    },
  };
}
