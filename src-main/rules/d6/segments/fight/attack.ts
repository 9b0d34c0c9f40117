import { optionTo } from '../../../encounter/fields.ts';
import type { ChoiceHandler, Handlers } from '../../../encounter/fight-rules.ts';
import { nth } from '../../../encounter/fight.ts';
import { Tally } from '../../../encounter/tally.ts';
import { previewRoll } from '../../results.ts';
import { averageOf, distance, report } from '../../skirmish.ts';
import { launch } from './blast.ts';
import { plainHit, strike } from './damage.ts';
import {
  attackRoll,
  burstBand,
  canAct,
  difficultyOf,
  evasionRoll,
  fighterOf,
  reachOf,
  weaponOf,
} from './rolls.ts';
import {
  UNCOUNTED,
  type Attack,
  type AttackTask,
  type Context,
  type Fighter,
  type Hit,
  type SegmentsFight,
  type Skill,
} from './state.ts';
import { mostBursts, ROUNDS_A_BURST } from './tables.ts';
import { willReact } from './tactics.ts';

export function isReady({ loaded, lost, profile }: Fighter, weapon: number): boolean {
  return (
    loaded[weapon] !== 0 && !lost[weapon] && !(profile.gear?.blind && nth(profile.weapons, weapon).range > 0)
  );
}

/** As many of the bursts wanted as the magazine still allows. */
export function burstsOf({ loaded, profile }: Fighter, weapon: number, wanted = Infinity): number {
  const { rof } = nth(profile.weapons, weapon);
  const left = nth(loaded, weapon);
  return Math.min(wanted, left === UNCOUNTED ? rof : mostBursts(left, rof));
}

export function hitOf(fighter: Fighter, { weapon, bursts, arc }: Attack, target: Fighter): Hit {
  const band = burstBand(fighter, nth(fighter.profile.weapons, weapon), target);
  return {
    by: fighter.who,
    weapon,
    bursts: burstsOf(fighter, weapon, bursts),
    band,
    falloff: 0,
    arc,
    ducked: false,
    crew: false,
  };
}

/** The attack was rolled with the segment's priorities. A target who has fallen or got away since wastes it. */
export function resolveAttack(fight: SegmentsFight, fighter: Fighter, attack: Attack): void {
  const { who, priority: score, loaded, fired } = fighter;
  const weapon = nth(fighter.profile.weapons, attack.weapon);
  const target = nth(fight.figures, attack.target);
  const difficulty = difficultyOf(fight, fighter, weapon, target, attack.extra);
  if (difficulty === null || target.status !== 'active') return report(fight, 'too-late', who, target.who);
  const hit = hitOf(fighter, attack, target);
  const left = nth(loaded, attack.weapon);
  if (left !== UNCOUNTED) {
    const rounds = Math.min(left, Math.max(1, hit.bursts * ROUNDS_A_BURST));
    loaded[attack.weapon] = left - rounds;
    fired[attack.weapon] = nth(fired, attack.weapon) + rounds;
    fighter.shots += rounds;
  }
  fighter.hidden = false;
  const onTarget = score >= difficulty;
  report(fight, onTarget ? 'on-target' : 'miss', who, target.who, score);
  if (weapon.blast > 0) return launch(fight, hit, target, onTarget);
  if (!onTarget) return;
  // A reaction is added to the difficulty, and must take it past the attack roll.
  if (canAct(target))
    fight.agenda.push({ kind: 'react', who: target.who, hit, needed: score - difficulty + 1 });
  else strike(fight, hit, target.who);
}

/** Each parry answers its own kind of blow. A Gear only evades. */
function parryOf(fight: SegmentsFight, { profile }: Fighter, hit: Hit): Skill | null {
  const { range, itemId, mountId } = weaponOf(fight, hit);
  if (range > 0 || profile.gear) return null;
  return itemId === null && mountId === null ? profile.brawlingParry : profile.meleeParry;
}

type ReactTask = AttackTask & { kind: 'react' };
type Reaction = { action: 'dodge' | 'parry' | 'take' } | { action: 'counter'; weapon: number };

export function attackTasks(context: Context): Handlers<SegmentsFight, AttackTask> {
  const scratch = new Tally();
  const evasion = (
    fight: SegmentsFight,
    task: Omit<ReactTask, 'kind'>,
    parry: boolean,
    tally: Tally,
    more: number,
  ): Tally => {
    const fighter = nth(fight.figures, task.who);
    const skill = (parry && parryOf(fight, fighter, task.hit)) || fighter.profile.dodge;
    return evasionRoll(context, fighter, skill, tally, more).against(task.needed);
  };
  const counter = (
    fight: SegmentsFight,
    fighter: Fighter,
    hit: Hit,
    at: number,
    tally: Tally,
    more: number,
  ): Tally => {
    const weapon = nth(fighter.profile.weapons, at);
    return attackRoll(context, fighter, weapon, nth(fight.figures, hit.by), 0, tally, more).against(
      weapon.difficulty,
    );
  };

  const react: ChoiceHandler<SegmentsFight, ReactTask, Reaction> = {
    type: 'choice',
    skip: (fight, task) => fighterOf(fight, task).status === 'removed',
    prompt: (fight, task) =>
      `${fighterOf(fight, task).name} is about to be hit by ${nth(fight.figures, task.hit.by).name}.`,
    options(fight, task) {
      const fighter = fighterOf(fight, task);
      const hint = '−1D on this and every later roll this round.';
      const parry = parryOf(fight, fighter, task.hit);
      const metres = distance(fighter, nth(fight.figures, task.hit.by));
      return [
        optionTo('dodge', fighter.profile.gear ? 'Evade' : 'Dodge', [], hint),
        ...(parry ? [optionTo('parry', parry.base.label, [], hint)] : []),
        ...fighter.profile.weapons.flatMap((arm, weapon) =>
          arm.range === 0 && isReady(fighter, weapon) && metres <= reachOf(fighter, arm)
            ? [
                {
                  label: `Strike back: ${arm.name}`,
                  hint: `Both blows land. ${hint}`,
                  choice: { action: 'counter', weapon },
                  fields: [],
                },
              ]
            : [],
        ),
        optionTo('take', 'Take the hit'),
      ];
    },
    preview(fight, task, choice) {
      if (choice.action === 'counter')
        return previewRoll(counter(fight, fighterOf(fight, task), task.hit, choice.weapon, scratch, 1));
      return choice.action === 'take'
        ? null
        : previewRoll(evasion(fight, task, choice.action === 'parry', scratch, 1));
    },
    decide(fight, task) {
      const fighter = fighterOf(fight, task);
      const skill = parryOf(fight, fighter, task.hit);
      const parry = skill !== null && averageOf(skill.base) >= averageOf(fighter.profile.dodge.base);
      return {
        action: willReact(fight, fighter, evasion(fight, task, parry, scratch, 1))
          ? parry
            ? 'parry'
            : 'dodge'
          : 'take',
      };
    },
    apply(fight, task, choice) {
      const { who, hit, needed } = task;
      if (choice.action === 'take') return strike(fight, hit, who);
      fighterOf(fight, task).reactions++;
      if (choice.action === 'counter')
        fight.agenda.push({ kind: 'counter', who, hit, weapon: choice.weapon });
      else fight.agenda.push({ kind: 'evade', who, hit, needed, parry: choice.action === 'parry' });
    },
  };

  return {
    react,
    evade: {
      type: 'roll',
      pool: (fight, task, tally) => evasion(fight, task, task.parry, tally, 0),
      apply(fight, { who, hit, needed }, { score }) {
        if (score >= needed) report(fight, 'evaded', who);
        else strike(fight, hit, who);
      },
    },
    counter: {
      type: 'roll',
      pool: (fight, task, tally) => counter(fight, fighterOf(fight, task), task.hit, task.weapon, tally, 0),
      apply(fight, task, { score }) {
        const { who, hit, weapon } = task;
        const onTarget = score >= nth(fighterOf(fight, task).profile.weapons, weapon).difficulty;
        report(fight, onTarget ? 'on-target' : 'miss', who, hit.by, score);
        strike(fight, hit, who);
        if (onTarget) strike(fight, plainHit(who, weapon), hit.by);
      },
    },
  };
}
