import type { Handlers } from '../../../encounter/fight-rules.ts';
import { NOBODY, nth, setStatus } from '../../../encounter/fight.ts';
import { approach, distance, nearestThreat, report, retreat } from '../../skirmish.ts';
import { part } from '../../style.ts';
import { WOUNDS } from '../conditions.ts';
import { better, skillOf } from './enlist.ts';
import { setWound } from './harm.ts';
import { fighterOf, isOut, skillRoll, spendToReach } from './rolls.ts';
import type { Context, FeatTask, Fighter, InitiativeFight, Skill } from './state.ts';
import { hazardDice } from './tables.ts';

/** Pursuers give up once the lead is over this. */
const SAFE_LEAD = 150;

export function namedSkill({ ruleset }: Context, { profile }: Fighter, name: string): Skill {
  return skillOf(ruleset, profile.build, part(ruleset, name));
}

function run(fight: InitiativeFight, fighter: Fighter, target: number, metres: number): void {
  if (target !== NOBODY)
    return report(
      fight,
      'closes',
      fighter.who,
      target,
      approach(fighter, nth(fight.figures, target), metres),
    );
  retreat(fight, fighter, metres);
  const threat = nearestThreat(fight, fighter);
  report(fight, 'runs', fighter.who, NOBODY, metres);
  const sheltered = fight.shelter > 0 && fighter.ran >= fight.shelter;
  if (sheltered || !threat || distance(fighter, threat) > SAFE_LEAD) setStatus(fight, fighter, 'fled');
}

function treatmentDifficulty(fight: InitiativeFight, patient: number): number | undefined {
  return WOUNDS[nth(fight.figures, patient).wound]?.healing?.medicine;
}

export function featTasks(context: Context): Handlers<InitiativeFight, FeatTask> {
  return {
    run: {
      type: 'roll',
      skip: isOut,
      pool(fight, task, tally) {
        const fighter = fighterOf(fight, task);
        skillRoll(context, fight, fighter, fighter.profile.running, tally);
      },
      apply(fight, task, { score }) {
        const fighter = fighterOf(fight, task);
        run(fight, fighter, task.target, fighter.profile.movement + Math.max(0, score));
      },
    },
    treat: {
      type: 'roll',
      skip: (fight, task) => isOut(fight, task) || treatmentDifficulty(fight, task.target) === undefined,
      pool(fight, task, tally) {
        const fighter = fighterOf(fight, task);
        skillRoll(context, fight, fighter, namedSkill(context, fighter, 'medicine'), tally).against(
          treatmentDifficulty(fight, task.target) ?? 0,
        );
      },
      apply(fight, { who, target }, { score }) {
        const patient = nth(fight.figures, target);
        if (score < (treatmentDifficulty(fight, target) ?? 0)) return;
        report(fight, 'treated', target, who, patient.wound - 1);
        setWound(fight, patient, patient.wound - 1);
      },
    },
    search: {
      type: 'roll',
      pool(fight, task, tally) {
        const fighter = fighterOf(fight, task);
        skillRoll(context, fight, fighter, namedSkill(context, fighter, 'search'), tally);
      },
      // A tie goes to the passive side: whoever watches for a runner, or whoever lies hidden from a search.
      apply: (fight, { target, escaping }, { score }) =>
        fight.agenda.push({ kind: 'hide', who: target, difficulty: score + Number(escaping), escaping }),
    },
    hide: {
      type: 'roll',
      skip: isOut,
      pool(fight, task, tally) {
        const fighter = fighterOf(fight, task);
        const skill = better(
          namedSkill(context, fighter, 'stealth'),
          namedSkill(context, fighter, 'camouflage'),
        );
        skillRoll(context, fight, fighter, skill, tally).against(task.difficulty);
      },
      apply(fight, task, { score }) {
        const fighter = fighterOf(fight, task);
        if (score < task.difficulty) {
          fighter.hidden = false;
          report(fight, 'spotted', task.who);
        } else if (task.escaping) setStatus(fight, fighter, 'fled');
      },
    },
    hazard: {
      type: 'roll',
      skip: isOut,
      pool(fight, task, tally) {
        const fighter = fighterOf(fight, task);
        skillRoll(
          context,
          fight,
          fighter,
          skillOf(context.ruleset, fighter.profile.build, task.ratingId),
          tally,
        )
          .add('Circumstances', task.dice)
          .against(task.difficulty);
      },
      spend: (fight, task, tally) => spendToReach(context, fighterOf(fight, task), tally),
      apply(fight, { who, difficulty }, { score }) {
        if (score >= difficulty) report(fight, 'unhurt', who);
        else
          fight.agenda.push({
            kind: 'injury',
            who: NOBODY,
            dice: hazardDice(difficulty - score),
            target: who,
          });
      },
    },
  };
}
