import type { Handlers } from '../../../encounter/fight-rules.ts';
import type { Tally } from '../../../encounter/tally.ts';
import { report } from '../../skirmish.ts';
import { hasPart } from '../../style.ts';
import { better } from './enlist.ts';
import { namedSkill } from './feats.ts';
import { fighterOf, isOut, skillRoll } from './rolls.ts';
import type { Context, Fighter, InitiativeFight, WaterTask } from './state.ts';

export const CLIMB_OUT = 12;
export const DRY_OUT = 11;

export function fallIn(fight: InitiativeFight, fighter: Fighter): void {
  if (!fighter.overboard) report(fight, 'overboard', fighter.who);
  fighter.overboard = true;
  fighter.cover = 0;
}

/** A roll of Strength against the water, which a tether helps. */
export function haul(
  context: Context,
  fight: InitiativeFight,
  fighter: Fighter,
  label: string,
  tally: Tally,
): Tally {
  return skillRoll(context, fight, fighter, namedSkill(context, fighter, 'strength'), tally, label).add(
    'Tethered',
    Number(fighter.tethered),
  );
}

export function waterTasks(context: Context): Handlers<InitiativeFight, WaterTask> {
  return {
    climb: {
      type: 'roll',
      skip: isOut,
      pool: (fight, task, tally) =>
        haul(context, fight, fighterOf(fight, task), 'Climbing out', tally).against(CLIMB_OUT),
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
          .filter((name) => hasPart(context.ruleset, name))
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
