import { formatChance } from '#shared/dice/chance.ts';
import type { Preview } from '#shared/fight.ts';
import { dotted } from '#shared/wording.ts';
import { nth } from '../../../encounter/fight.ts';
import { Tally } from '../../../encounter/tally.ts';
import { atLeast } from '../../../odds/chances.ts';
import { certain, marginOf } from '../../../odds/distribution.ts';
import { oddsOf, overScores, resultsOf } from '../../results.ts';
import { distance } from '../../skirmish.ts';
import { BANDS } from '../ranges.ts';
import { hitOf } from './attack.ts';
import { scatterDice, scatterScale, willScatter } from './blast.ts';
import { personalSeverity } from './damage.ts';
import { attackRoll, canAct, damageRoll, difficultyOf, evasionRoll, resistRoll } from './rolls.ts';
import type { Attack, Context, Fighter, Hit, SegmentsFight, Weapon } from './state.ts';
import { bandAt, OUT_OF_RANGE, severityOf, woundAfter } from './tables.ts';
import { woundName } from './wording.ts';

const SEVERITIES = [0, 1, 2, 3];
const GEAR_RESULTS = ['Glances off', 'Light damage', 'System damage', 'Wrecked'];

/** The chance of each severity, once the hit has landed. */
function severities(context: Context, weapon: Weapon, hit: Hit, target: Fighter): number[] {
  const damage = oddsOf(damageRoll(context, weapon, hit, target, new Tally()));
  const resistance = oddsOf(resistRoll(context, weapon, hit, target, new Tally()));
  const severity = (dealt: number, resisted: number): number =>
    target.profile.gear ? severityOf(dealt, resisted) : personalSeverity(context, dealt, resisted);
  return SEVERITIES.map((level) =>
    overScores(damage, (dealt) =>
      dealt > 0 ? overScores(resistance, (resisted) => Number(severity(dealt, resisted) === level)) : 0,
    ),
  );
}

/** The chance that the target ends up in each band of a blast. */
function blastBands(context: Context, weapon: Weapon, onTarget: number): number[] {
  const within = (band: number, hit: boolean): number => {
    const scatters = willScatter(weapon, hit);
    if (!scatters && !hit) return 0;
    const scatter = scatters ? context.plain.odds({ dice: scatterDice(hit), pips: 0 }) : certain(0);
    return overScores(scatter, (score) =>
      Number(bandAt(score * scatterScale(weapon), weapon.blast) === band),
    );
  };
  return BANDS.map((_, band) => onTarget * within(band, true) + (1 - onTarget) * within(band, false));
}

/** The chances when the target does not react, with `more` further actions declared. For a blast, a hit is being caught in it. */
export function previewAttack(
  context: Context,
  fight: SegmentsFight,
  fighter: Fighter,
  attack: Attack,
  more: number,
): Preview {
  const weapon = nth(fighter.profile.weapons, attack.weapon);
  const target = nth(fight.figures, attack.target);
  const difficulty = difficultyOf(fight, fighter, weapon, target, attack.extra);
  if (difficulty === null)
    return { summary: 'Out of reach, unless someone moves first', chance: 0, results: [] };
  const hit = hitOf(fighter, attack, target);
  const roll = attackRoll(context, fighter, weapon, target, hit.bursts, new Tally(), more);
  const onTarget = atLeast(oddsOf(roll), difficulty);
  const landings = weapon.blast > 0 ? blastBands(context, weapon, onTarget) : [onTarget];
  const name = (severity: number): string => {
    if (target.profile.gear) return nth(GEAR_RESULTS, severity);
    return severity === 0 ? 'Stunned' : woundName(woundAfter(target.wound, severity, weapon.cannotKill));
  };
  const cases = landings.flatMap((landed, falloff) =>
    severities(context, weapon, { ...hit, falloff }, target).map((chance, severity): [string, number] => [
      name(severity),
      chance * landed,
    ]),
  );
  const dodge = oddsOf(evasionRoll(context, target, target.profile.dodge, new Tally(), 1));
  const band = weapon.range > 0 ? bandAt(distance(fighter, target), weapon.range) : OUT_OF_RANGE;
  const undodged =
    canAct(target) && `${formatChance(atLeast(marginOf(oddsOf(roll), dodge), difficulty))} if they dodge`;
  return {
    summary: dotted([
      `${context.skill.format(roll)} against ${difficulty}`,
      band !== OUT_OF_RANGE && `${nth(BANDS, band).name.toLowerCase()} range`,
      weapon.blast > 0 ? `${formatChance(onTarget)} on the mark` : undodged,
    ]),
    chance: Math.min(
      1,
      landings.reduce((sum, chance) => sum + chance),
    ),
    results: resultsOf(cases, 1),
  };
}
