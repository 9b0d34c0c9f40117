import type { Preview } from '#shared/fight.ts';
import { figureField, optionTo } from '../../../encounter/fields.ts';
import type { Handlers } from '../../../encounter/fight-rules.ts';
import { doNext, NOBODY, nth } from '../../../encounter/fight.ts';
import { ONE_D6, Tally } from '../../../encounter/tally.ts';
import { attackInOrder, canAttack, type Context } from './beats.ts';
import { inContact } from './contact.ts';
import { disable, takeHits, wearSuit } from './harm.ts';
import { targetLabel, type Attack } from './shooting.ts';
import { enduranceLeft, handAt, report, type Boarding, type Hand, type Task } from './state.ts';
import { chooseTarget } from './tactics.ts';

const DISARMS = 7;

function blowPool({ rules1982, mechanics }: Context, hand: Hand, foe: Hand, tally: Tally): Tally {
  const { axe, handToHand, cunning } = hand.profile;
  const label = axe ? 'Axe' : 'Hand-to-Hand';
  if (!rules1982)
    return tally
      .start(label, cunning > 0 ? mechanics.cunning : mechanics.melee)
      .add('Hand-to-Hand', 0, handToHand)
      .against(0);
  return tally
    .start(label, ONE_D6)
    .add('Hand-to-Hand', 0, handToHand)
    .add(foe.name, 0, -foe.profile.handToHand)
    .add('Cunning', 0, Math.max(hand.edge, 0));
}

/** Under the 1982 rules a result that is positive and odd hits, and 9 or 11 disables too. */
function lands({ rules1982 }: Context, score: number): boolean {
  return rules1982 ? score > 0 && score % 2 === 1 : score >= 0;
}

function knocksOut({ rules1982 }: Context, score: number): boolean {
  return rules1982 && (score === 9 || score === 11);
}

function previewBlow(context: Context, hand: Hand, foe: Hand): Preview {
  const tally = blowPool(context, hand, foe, new Tally());
  const { min, chances } = tally.mechanic.odds(tally);
  const share = (test: (context: Context, score: number) => boolean): number =>
    [...chances].reduce((sum, each, at) => (test(context, min + at) ? sum + each : sum), 0);
  const chance = share(lands);
  const down = hand.profile.axe || enduranceLeft(foe) <= 1 ? chance : share(knocksOut);
  const code = tally.mechanic.format(tally);
  return {
    summary: context.rules1982 ? `${code}, needing a positive odd number` : `2d6, ${code}`,
    chance,
    results: [
      { name: 'Hurt', chance: chance - down },
      { name: 'Down', chance: down },
    ],
  };
}

type Kinds = 'melee' | 'cunning' | 'edge' | 'blows' | 'engage' | 'blow' | 'disarm';

export function meleeTasks(context: Context): Pick<Handlers<Boarding, Task>, Kinds> {
  const { rules1982 } = context;
  const reachOf = (fight: Boarding, hand: Hand): Hand[] => inContact(fight, hand, rules1982);
  const brawlers = (fight: Boarding): Hand[] =>
    fight.figures.filter((hand) => hand.status === 'active' && reachOf(fight, hand).length > 0);
  return {
    melee: {
      type: 'rule',
      apply(fight) {
        const cunning = rules1982 ? brawlers(fight).filter(({ profile }) => profile.cunning > 0) : [];
        doNext(fight, [
          ...cunning.map(({ who }): Task => ({ kind: 'cunning', who })),
          { kind: 'blows', who: NOBODY },
        ]);
      },
    },
    cunning: {
      type: 'roll',
      pool: (_fight, _task, tally) => tally.start('Cunning, at or under the rating', ONE_D6),
      apply(fight, task, { score }) {
        const hand = handAt(fight, task);
        if (score <= hand.profile.cunning) fight.agenda.push({ kind: 'edge', who: hand.who });
        else hand.edge = -1;
      },
    },
    edge: {
      type: 'roll',
      pool: (_fight, _task, tally) => tally.start('Cunning’s extra die', ONE_D6),
      apply(fight, task, { score }) {
        handAt(fight, task).edge = score;
      },
    },
    blows: {
      type: 'rule',
      apply: (fight) =>
        attackInOrder(fight, 'engage', brawlers(fight), ({ edge, profile }) =>
          edge < 0 ? -1 : profile.handToHand,
        ),
    },
    engage: {
      type: 'choice',
      skip: (fight, task) =>
        !canAttack(fight, handAt(fight, task)) || reachOf(fight, handAt(fight, task)).length === 0,
      prompt: (fight, task) => `${handAt(fight, task).name} is in melee`,
      options: (fight, task) => [
        optionTo('strike', handAt(fight, task).profile.axe ? 'Swing the axe' : 'Strike', [
          figureField('target', 'Target', reachOf(fight, handAt(fight, task)), (hand) =>
            targetLabel(fight, hand),
          ),
        ]),
        optionTo('pass', 'Hold back'),
      ],
      preview: (fight, task, { action, target }: Attack) =>
        action === 'strike' ? previewBlow(context, handAt(fight, task), nth(fight.figures, target)) : null,
      decide(fight, task, random): Attack {
        const hand = handAt(fight, task);
        return { action: 'strike', target: chooseTarget(fight, hand, reachOf(fight, hand), random) };
      },
      apply(fight, { who }, { action, target }: Attack) {
        if (action === 'strike') fight.agenda.push({ kind: 'blow', who, target });
      },
    },
    blow: {
      type: 'roll',
      pool: (fight, task, tally) =>
        blowPool(context, handAt(fight, task), nth(fight.figures, task.target), tally),
      apply(fight, { who, target }, { score }) {
        const foe = nth(fight.figures, target);
        if (!lands(context, score)) return report(fight, 'missed', who);
        if (nth(fight.figures, who).profile.axe) {
          disable(fight, foe);
          wearSuit(fight, foe, foe.profile.suit);
        } else if (rules1982 && score === DISARMS && (foe.profile.axe || foe.profile.gun)) {
          fight.agenda.push({ kind: 'disarm', who, target });
        } else {
          takeHits(fight, foe, 1);
          if (knocksOut(context, score)) disable(fight, foe);
        }
      },
    },
    disarm: {
      type: 'choice',
      prompt: (fight, task) => `${handAt(fight, task).name} rolled a 7, which may disarm`,
      options: () => [
        optionTo('disarm', 'Disarm', [], 'Takes the axe, or else the gun.'),
        optionTo('hit', 'Do 1 hit'),
      ],
      decide: (fight, { target }) => ({
        action: enduranceLeft(nth(fight.figures, target)) > 1 ? 'disarm' : 'hit',
      }),
      apply(fight, { target }, { action }) {
        const foe = nth(fight.figures, target);
        if (action === 'hit') return takeHits(fight, foe, 1);
        foe.profile = foe.profile.axe ? { ...foe.profile, axe: false } : { ...foe.profile, gun: null };
        report(fight, 'disarmed', target);
      },
    },
  };
}
