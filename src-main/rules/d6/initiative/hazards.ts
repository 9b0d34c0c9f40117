import { totalOf } from '#shared/dice/pool.ts';
import { nth } from '../../encounter/fight.ts';
import { hazardPool, type Harm, type HazardRules, type StressRules } from '../../hazards.ts';
import { poolOf } from '../pools.ts';
import { part, partName, type D6Ruleset } from '../style.ts';
import { stressLevelOf, stressTrack, untrainedDice, woundLevelOf, WOUNDS } from './conditions.ts';
import { resistanceOf } from './derived.ts';
import { DEAD, MORTAL, SHOCK } from './fight/state.ts';
import { HEART_DIFFICULTY } from './fight/stress.ts';
import { hazardDice, SCRATCH, severityOf, woundAfter } from './fight/tables.ts';

function wounded(level: number): Harm {
  return { levels: { wounds: nth(WOUNDS, Math.min(level, MORTAL)).id }, dead: level === DEAD };
}

function stressRules(ruleset: D6Ruleset): StressRules {
  return {
    threat: (code) => hazardPool('Stress', code, 'plain'),
    nerve: (person) => poolOf(ruleset, person, part(ruleset, 'willpower')),
    onWildOne: 'may attack, run or freeze',
    suffer(person, failedBy, roll) {
      const level = severityOf(failedBy);
      if (level <= stressLevelOf(person)) return { remark: 'no worse than before' };
      const levels = { stress: nth(stressTrack.levels, level).id };
      if (level < SHOCK) return { levels };
      const heart = roll(poolOf(ruleset, person, part(ruleset, 'stamina')), HEART_DIFFICULTY);
      if (heart >= HEART_DIFFICULTY) return { levels };
      return { levels: { ...levels, ...wounded(MORTAL).levels }, remark: 'a heart attack' };
    },
  };
}

export function initiativeHazards(ruleset: D6Ruleset): HazardRules {
  const name = (id: string): string => partName(ruleset, id);
  return {
    examples: [
      `${name('perception')} 14: boot prints`,
      `${name('strength')} or ${name('dodge')} 14, else 2D damage`,
      'Stress 2D',
      `${name('stealth')} vs 4D`,
      `${name('agility')} 16, else damage by margin`,
      `${name('running')} 11 x3, else ${name('stamina')} 14, else Wounded`,
    ],
    summary: 'Damage is set against Damage Resistance. By margin, it is 1D for every 4 points of failure.',
    inferred: false,
    damage(person, code, roll) {
      const damage = roll(hazardPool('Damage', code, 'damage'));
      const modifiers = resistanceOf(ruleset, person);
      const { dice, pips } = totalOf(modifiers);
      const resistance =
        dice > 0 ? roll({ label: 'Damage Resistance', mechanic: 'resistance', modifiers }) : pips;
      const severity = severityOf(damage - resistance);
      if (severity <= SCRATCH) return { remark: severity === SCRATCH ? 'a scratch' : 'unhurt' };
      return wounded(woundAfter(woundLevelOf(person), severity, ruleset.switches.woundStacking === 'worst'));
    },
    damageByMargin: (failedBy) => ({ dice: hazardDice(failedBy), pips: 0 }),
    untrainedDice: untrainedDice(ruleset),
    stress: stressRules(ruleset),
  };
}
