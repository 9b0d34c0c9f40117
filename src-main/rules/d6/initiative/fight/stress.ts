import { optionTo } from '../../../encounter/fields.ts';
import type { ChoiceHandler, Handlers } from '../../../encounter/fight-rules.ts';
import { doNext, NOBODY, type Task } from '../../../encounter/fight.ts';
import { report } from '../../skirmish.ts';
import { injure, isGone, knockOut } from './harm.ts';
import { fighterOf, isOut, skillRoll, spendToReach } from './rolls.ts';
import {
  EPISODES,
  MORTAL,
  ROUNDS_A_MINUTE,
  SHOCK,
  type Context,
  type Fighter,
  type InitiativeFight,
  type StressTask,
} from './state.ts';
import { severityOf } from './tables.ts';

export const HEART_DIFFICULTY = 12;
const SHOCK_MINUTES = 5;

export const EPISODE_NAMES = {
  none: 'Keeps their head',
  attack: 'Attacks blindly',
  flee: 'Runs',
  freeze: 'Freezes',
};

const episode: ChoiceHandler<InitiativeFight, Task, { action: Fighter['episode'] }> = {
  type: 'choice',
  skip: isOut,
  prompt: (fight, task) =>
    `${fighterOf(fight, task).name} rolled a Wild 1 under stress. For the rest of the scene:`,
  options: () => EPISODES.map((action) => optionTo(action, EPISODE_NAMES[action])),
  decide: () => ({ action: 'none' }),
  apply(fight, task, { action }) {
    fighterOf(fight, task).episode = action;
  },
};

export function stressTasks(context: Context): Handlers<InitiativeFight, StressTask> {
  return {
    stress: {
      type: 'roll',
      pool: (_, { dice }, tally) => tally.start('Stress', context.plain, { dice, pips: 0 }),
      apply: (fight, { targets }, { score }) =>
        doNext(
          fight,
          targets.map((who) => ({ kind: 'nerve', who, difficulty: score })),
        ),
    },
    nerve: {
      type: 'roll',
      skip: isOut,
      pool(fight, task, tally) {
        const fighter = fighterOf(fight, task);
        skillRoll(context, fight, fighter, fighter.profile.willpower, tally).against(task.difficulty);
      },
      apply(fight, task, { score, event }) {
        const fighter = fighterOf(fight, task);
        const { who } = task;
        const level = severityOf(task.difficulty - score);
        if (event) fight.agenda.push({ kind: 'episode', who });
        // Stress never adds up: the worst level stands.
        if (level <= fighter.stress) return report(fight, 'steady', who);
        fighter.stress = level;
        report(fight, 'stress', who, NOBODY, level);
        if (level < SHOCK) return;
        knockOut(fight, fighter, SHOCK_MINUTES * ROUNDS_A_MINUTE);
        fight.agenda.push({ kind: 'heart', who });
      },
    },
    heart: {
      type: 'roll',
      skip: isGone,
      pool(fight, task, tally) {
        const fighter = fighterOf(fight, task);
        skillRoll(context, fight, fighter, fighter.profile.stamina, tally, 'Heart attack').against(
          HEART_DIFFICULTY,
        );
      },
      spend: (fight, task, tally) => spendToReach(context, fighterOf(fight, task), tally),
      apply(fight, task, { score }) {
        if (score < HEART_DIFFICULTY) injure(fight, fighterOf(fight, task), MORTAL);
      },
    },
    episode,
  };
}
