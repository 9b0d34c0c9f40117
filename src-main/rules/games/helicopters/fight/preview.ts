import type { Preview } from '#shared/fight.ts';
import { sumOf } from '#shared/numbers.ts';
import { counted, dotted } from '#shared/wording.ts';
import type { Mechanic } from '../../../dice/mechanic.ts';
import { Tally } from '../../../encounter/tally.ts';
import { atLeast, between } from '../../../odds/chances.ts';
import {
  certain,
  mapped,
  marginOf,
  mixed,
  plus,
  repeated,
  type Distribution,
} from '../../../odds/distribution.ts';
import { diceIn } from './checks.ts';
import {
  addDefence,
  addPointDefence,
  airPenalty,
  damageDice,
  interceptions,
  leastPenalty,
  missilesDestroyed,
  targetOf,
} from './hits.ts';
import { unitAt, type Context, type Shot, type Sortie, type Strike } from './state.ts';

/** The odds that follow from each score of a first roll. */
function following(first: Distribution, next: (score: number) => Distribution): Distribution {
  return mixed(
    [...first.chances].flatMap((weight, at) =>
      weight > 0 ? [{ weight, odds: next(first.min + at), add: 0 }] : [],
    ),
  );
}

export function oddsOfDice(mechanic: Mechanic, dice: number): Distribution {
  return mechanic.odds({ dice: Math.max(0, dice), pips: 0 });
}

/** How many of a shot get through point defence, and how many rolls it faces. */
function survivors(
  context: Context,
  fight: Sortie,
  strike: Strike,
  shot: Shot,
): { odds: Distribution; rolls: number } {
  const { missile, count } = shot;
  if (!missile) return { odds: certain(count), rolls: 0 };
  const guards = fight.figures
    .map((unit) => ({ unit, rolls: interceptions(fight, unit, strike, missile.highSpeed) }))
    .filter(({ rolls }) => rolls > 0)
    .map(({ unit, rolls }) => ({
      rolls,
      odds: oddsOfDice(context.check, addPointDefence(unit, new Tally()).dice),
    }));
  const values = context.rollsMissileValue
    ? oddsOfDice(context.check, unitAt(fight, strike.by).profile.wits + missile.countermeasures)
    : certain(missile.value);
  const odds = following(values, (value) => {
    const destroyed = guards.reduce(
      (sum, guard) =>
        plus(
          sum,
          repeated(
            mapped(guard.odds, (score) => missilesDestroyed(score, value)),
            guard.rolls,
          ),
        ),
      certain(0),
    );
    return mapped(destroyed, (lost) => Math.max(0, count - lost));
  });
  return { odds, rolls: sumOf(guards, ({ rolls }) => rolls) };
}

/** The exact chances against a strike's target, through defence, point defence and armour. */
export function previewStrike(context: Context, fight: Sortie, strike: Strike): Preview {
  const target = targetOf(fight, strike);
  const attack = diceIn(strike.pool) + diceIn(unitAt(fight, strike.by).boons);
  const defence = addDefence(fight, target, strike, new Tally()).addAll(target.boons).dice;
  const margins = marginOf(oddsOfDice(context.check, attack), oddsOfDice(context.check, defence));
  const flights = strike.shots.map((shot) => ({ shot, ...survivors(context, fight, strike, shot) }));

  const known = new Map<number, Distribution>();
  const damageOf = (dice: number): Distribution => {
    const odds =
      known.get(dice) ?? mapped(oddsOfDice(context.damage, dice), (lost) => Math.min(lost, target.hp));
    known.set(dice, odds);
    return odds;
  };
  const lost = following(margins, (margin) =>
    flights
      .map(({ shot, odds }) =>
        following(odds, (missiles) =>
          damageOf(damageDice(shot, target, margin - airPenalty(shot, target), missiles)),
        ),
      )
      .reduce(plus),
  );
  const arrivals = following(margins, (margin) =>
    flights.map(({ shot, odds }) => (margin > airPenalty(shot, target) ? odds : certain(0))).reduce(plus),
  );

  const rolls = sumOf(flights, (flight) => flight.rolls);
  const penalty = leastPenalty(strike, target);
  const bystanders = strike.victims.slice(1).map((who) => unitAt(fight, who).name);
  return {
    summary: dotted([
      `${context.check.format({ dice: attack, pips: 0 })} against ${counted(Math.max(0, defence), 'die', 'dice')}`,
      strike.unseen && 'from hiding',
      penalty > 0 && `+${penalty} for an airborne target`,
      rolls > 0 && counted(rolls, 'point defence roll'),
      bystanders.length > 0 && `the burst also catches ${bystanders.join(', ')}`,
    ]),
    chance: atLeast(arrivals, 1),
    results: [
      { name: 'Damaged', chance: between(lost, 1, target.hp - 1) },
      { name: target.profile.airborne ? 'Shot down' : 'Knocked out', chance: atLeast(lost, target.hp) },
    ],
  };
}
