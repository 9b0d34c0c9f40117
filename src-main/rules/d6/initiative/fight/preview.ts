import { formatChance } from '#shared/dice/chance.ts';
import { signed } from '#shared/dice/code.ts';
import type { Preview } from '#shared/fight.ts';
import { dotted } from '#shared/wording.ts';
import { nth } from '../../../encounter/fight.ts';
import { Tally } from '../../../encounter/tally.ts';
import { atLeast, between } from '../../../odds/chances.ts';
import { certain, marginOf } from '../../../odds/distribution.ts';
import { oddsOf, overScores, resultsOf } from '../../results.ts';
import { distance } from '../../skirmish.ts';
import { isClose, RANGES } from '../weapons.ts';
import {
  blowOf,
  canReact,
  damageRoll,
  difficultyOf,
  earlyPenalty,
  evasionRoll,
  hindrance,
  weaponOf,
} from './attack.ts';
import { hullAfter } from './craft.ts';
import { keepsWorst } from './harm.ts';
import { skillRoll } from './rolls.ts';
import type { Attack, Context, Fighter, InitiativeFight } from './state.ts';
import { rangeBand, SCRATCH, SEVERITY_FROM, woundAfter } from './tables.ts';
import { hullName, woundName } from './wording.ts';

/** The chances when the target does not react and nobody spends anything. The summary adds those of a dodge. */
export function previewAttack(
  context: Context,
  fight: InitiativeFight,
  fighter: Fighter,
  choice: Attack,
): Preview {
  const target = nth(fight.figures, choice.target);
  const blow = blowOf(fighter, choice);
  const weapon = weaponOf(fight, blow);
  const roll = skillRoll(context, fight, fighter, weapon.skill, new Tally());
  const difficulty = difficultyOf(fight, blow, target);
  const added = hindrance(fight, blow, target);
  const attack = oddsOf(roll);
  const chance = atLeast(attack, difficulty);

  const { craft, stamina, defence } = target.profile;
  const { resistance } = blow.atVehicle && craft ? craft : target.profile;
  const resisted = resistance.dice > 0 ? context.resistance.odds(resistance) : certain(resistance.pips);
  const damage = oddsOf(damageRoll(context, weapon, blow, target, new Tally()));
  const margin = marginOf(damage, resisted);
  const harmName = (severity: number): string =>
    blow.atVehicle
      ? hullName(hullAfter(target.hull, severity))
      : woundName(woundAfter(target.wound, severity, keepsWorst(context)));
  const wounds = SEVERITY_FROM.map((from, at): [string, number] => [
    at + 1 === SCRATCH ? 'Scratch' : harmName(at + 1),
    between(margin, from, (SEVERITY_FROM[at + 1] ?? Infinity) - 1),
  ]);
  const endurance = oddsOf(skillRoll(context, fight, target, stamina, new Tally()));
  const overcome = (least: number, most: number): number =>
    overScores(
      damage,
      (dealt) => between(resisted, dealt - most, dealt - least) * between(endurance, -Infinity, dealt - 1),
    );
  const knockoutFrom = nth(SEVERITY_FROM, SCRATCH);
  const effects: [string, number][] = blow.stun
    ? [
        ['Stunned', overcome(1, knockoutFrom - 1)],
        ['Unconscious', overcome(knockoutFrom, Infinity)],
      ]
    : wounds;

  const dodge = oddsOf(evasionRoll(context, fight, target, false, earlyPenalty(fight, target), new Tally()));
  const dodged = overScores(dodge, (score) => atLeast(attack, Math.max(difficulty, score + added)));
  return {
    summary: dotted([
      `${context.skill.format(roll)} against ${difficulty} (Defence ${defence}${added ? signed(added) : ''})`,
      !isClose(weapon) && nth(RANGES, rangeBand(distance(fighter, target))).name.toLowerCase(),
      !blow.atVehicle && canReact(target) && `${formatChance(dodged)} if they dodge`,
    ]),
    chance,
    results: resultsOf(effects, chance),
  };
}
