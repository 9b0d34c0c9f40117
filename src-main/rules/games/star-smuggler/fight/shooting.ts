import type { Preview } from '#shared/fight.ts';
import { tableDiceMechanic } from '../../../dice/table-dice.ts';
import { figureField, optionTo } from '../../../encounter/fields.ts';
import type { Handlers } from '../../../encounter/fight-rules.ts';
import { copyFight, nth } from '../../../encounter/fight.ts';
import { ONE_D6, Tally } from '../../../encounter/tally.ts';
import { atLeast } from '../../../odds/chances.ts';
import { attackInOrder, canAttack, type Context } from './beats.ts';
import { hitSuit, takeCritical, takeHeavy, takeHits } from './harm.ts';
import { enduranceLeft, handAt, report, targetsOf, type Boarding, type Hand, type Task } from './state.ts';
import { chooseTarget } from './tactics.ts';

export const TWO_D6 = tableDiceMechanic('2d6');

export interface Attack {
  action: string;
  target: number;
}

export function targetLabel({ profile }: Boarding, hand: Hand): string {
  return `${hand.name} (${nth(profile.deck.rooms, hand.room).name}, Endurance ${enduranceLeft(hand)})`;
}

function shotPool({ mechanics }: Context, { profile }: Hand, tally: Tally): Tally {
  const { gun, marksmanship } = profile;
  return tally
    .start(gun?.name ?? 'Shot', gun?.kind === 'heavy' ? mechanics.heavy : mechanics.shot)
    .add('Marksmanship', 0, marksmanship)
    .add('Tech level', 0, gun?.techLevel ?? 0)
    .against(0);
}

/** Tries every damage roll on a copy of the fight, so that the chances come from the rules themselves. */
function previewShot(context: Context, fight: Boarding, shooter: Hand, target: number): Preview {
  const tally = shotPool(context, shooter, new Tally());
  const { mechanic } = tally;
  const chance = atLeast(mechanic.odds(tally), 0);
  const critical = mechanic.criticalChance?.(tally) ?? 0;
  const downBy = (harm: typeof takeHits, roll: typeof mechanic | null): number => {
    const { min, chances } = roll?.odds({ dice: 0, pips: 0 }) ?? { min: 1, chances: [1] };
    return [...chances].reduce((sum, each, at) => {
      const trial = copyFight(fight);
      const victim = nth(trial.figures, target);
      hitSuit(trial, victim, shooter.profile.gun?.explosive ?? false, context.rules1982);
      harm(trial, victim, min + at);
      return victim.status === 'active' ? sum : sum + each;
    }, 0);
  };
  const down =
    mechanic === context.mechanics.heavy
      ? chance * downBy(takeHeavy, TWO_D6)
      : critical * downBy(takeCritical, ONE_D6) + (chance - critical) * downBy(takeHits, null);
  return {
    summary: `2d6, ${mechanic.format(tally)}`,
    chance,
    results: [
      { name: 'Hurt', chance: Math.max(0, chance - down) },
      { name: 'Down', chance: down },
    ],
  };
}

type Kinds = 'fire' | 'aim' | 'shot' | 'critical' | 'heavy';

export function shootingTasks(context: Context): Pick<Handlers<Boarding, Task>, Kinds> {
  return {
    fire: {
      type: 'rule',
      apply(fight) {
        const shooters = fight.figures.filter(
          ({ status, order }) => status === 'active' && order === 'shoot',
        );
        attackInOrder(
          fight,
          'aim',
          shooters,
          ({ profile }) => (profile.gun?.techLevel ?? 0) * 100 + profile.marksmanship,
        );
      },
    },
    aim: {
      type: 'choice',
      skip(fight, task) {
        const hand = handAt(fight, task);
        return !hand.profile.gun || !canAttack(fight, hand) || targetsOf(fight, hand).length === 0;
      },
      prompt: (fight, task) => `${handAt(fight, task).name} fires`,
      options: (fight, task) => [
        optionTo('shoot', 'Shoot', [
          figureField('target', 'Target', targetsOf(fight, handAt(fight, task)), (hand) =>
            targetLabel(fight, hand),
          ),
        ]),
        optionTo('pass', 'Hold fire'),
      ],
      preview: (fight, task, { action, target }: Attack) =>
        action === 'shoot' ? previewShot(context, fight, handAt(fight, task), target) : null,
      decide(fight, task, random): Attack {
        const hand = handAt(fight, task);
        return { action: 'shoot', target: chooseTarget(fight, hand, targetsOf(fight, hand), random) };
      },
      apply(fight, { who }, { action, target }: Attack) {
        if (action === 'shoot') fight.agenda.push({ kind: 'shot', who, target });
      },
    },
    shot: {
      type: 'roll',
      pool: (fight, task, tally) => shotPool(context, handAt(fight, task), tally),
      apply(fight, { who, target }, { score, event }) {
        const shooter = nth(fight.figures, who);
        const victim = nth(fight.figures, target);
        const { gun } = shooter.profile;
        shooter.shots++;
        if (score < 0) return report(fight, 'missed', who);
        hitSuit(fight, victim, gun?.explosive ?? false, context.rules1982);
        if (victim.status === 'dead') return;
        if (gun?.kind === 'heavy') fight.agenda.push({ kind: 'heavy', who, target });
        else if (event === 'critical') fight.agenda.push({ kind: 'critical', who, target });
        else takeHits(fight, victim, 1);
      },
    },
    critical: {
      type: 'roll',
      pool: (_fight, _task, tally) => tally.start('Critical hit', ONE_D6),
      apply: (fight, { target }, { score }) => takeCritical(fight, nth(fight.figures, target), score),
    },
    heavy: {
      type: 'roll',
      pool: (_fight, _task, tally) => tally.start('Heavy damage', TWO_D6),
      apply: (fight, { target }, { score }) => takeHeavy(fight, nth(fight.figures, target), score),
    },
  };
}
