import { doNext, nth, setStatus } from '../../../encounter/fight.ts';
import { ONE_D6, type Tally } from '../../../encounter/tally.ts';
import { ZOMBIE_MELEE_DICE } from '../sheet.ts';
import {
  attackersOf,
  bandAt,
  bodyAt,
  fightersOf,
  isActive,
  isAfoot,
  isPresent,
  membersOf,
  regroup,
} from './bands.ts';
import type { Context, Tasks } from './context.ts';
import { HARM, harmOf, hurt } from './harm.ts';
import { NONE, report, type Band, type Body, type Evacuation, type Task } from './state.ts';
import { inchesBetween } from './village.ts';

const REACH = 2;
/** No more than three can get at one figure. */
const MOST_EXTRA_FOES = 2;
const MOST_OF_A_PACK = 60;

export function canCharge(band: Band, target: Band): boolean {
  return band.riding === NONE && target.riding === NONE && inchesBetween(band, target) <= REACH;
}

/** After a tie, neither group can move or shoot until they have fought again. */
export function isLocked(fight: Evacuation, band: Band): boolean {
  const foes = fight.bands[band.locked];
  return foes !== undefined && canCharge(band, foes) && isAfoot(fight, foes);
}

function headsOf(bodies: Body[]): Body[] {
  return bodies.flatMap((body) => Array.from({ length: Math.min(body.heads, MOST_OF_A_PACK) }, () => body));
}

/** Pairs the two groups off, fighters before evacuees. Zombies who find nobody standing kill the helpless. */
export function charge(fight: Evacuation, band: Band, target: Band): void {
  band.locked = target.locked = NONE;
  const fighters = fightersOf(fight, target);
  const attackers = headsOf(attackersOf(fight, band));
  const defenders = headsOf(
    fighters.concat(membersOf(fight, target, (body) => isActive(body) && !fighters.includes(body))),
  );
  if (defenders.length === 0 && band.role === 'zombies') {
    for (const body of membersOf(fight, target, isPresent).slice(0, attackers.length))
      setStatus(fight, body, 'dead');
  }
  const pairs = Math.min(attackers.length, defenders.length);
  const spare = (heads: number, at: number): number =>
    Math.min(MOST_EXTRA_FOES, Math.floor((heads - 1 - at) / pairs));
  const helping = Math.max(pairs, headsOf(fighters).length);
  doNext(
    fight,
    attackers.slice(0, pairs).map(({ who }, at): Task => ({
      kind: 'blow',
      who,
      foe: nth(defenders, at).who,
      extra: spare(helping, at),
      foeExtra: spare(attackers.length, at),
      score: 0,
    })),
  );
}

export function meleeTasks({ successes }: Context): Tasks<'blow' | 'parry' | 'beaten'> {
  function pool(fight: Evacuation, { who, extra }: { who: number; extra: number }, tally: Tally): void {
    const { people, rep, blade, skill } = bodyAt(fight, who).profile;
    tally.start('Melee (stand-in rule)', successes);
    if (people === 'zombie') tally.add('Zombie', ZOMBIE_MELEE_DICE);
    else tally.add('REP', rep).add('Hand weapon', blade).add('Skill', skill);
    tally.add('Outnumbered', -extra);
  }
  return {
    blow: {
      type: 'roll',
      skip: (fight, { who, foe }) => !isActive(bodyAt(fight, who)) || !isActive(bodyAt(fight, foe)),
      pool,
      apply(fight, { who, foe, extra, foeExtra }, { score }) {
        fight.agenda.push({ kind: 'parry', who: foe, foe: who, extra: foeExtra, foeExtra: extra, score });
      },
    },
    parry: {
      type: 'roll',
      pool,
      apply(fight, { who, foe, score: theirs }, { score }) {
        if (score === theirs) {
          const [own, other] = [bandAt(fight, bodyAt(fight, who)), bandAt(fight, bodyAt(fight, foe))];
          [own.locked, other.locked] = [other.id, own.id];
          return report(fight, 'locked', who, 0, foe);
        }
        const [loser, winner] = score < theirs ? [who, foe] : [foe, who];
        fight.agenda.push({ kind: 'beaten', who: loser, foe: winner, margin: Math.abs(score - theirs) });
      },
    },
    beaten: {
      type: 'roll',
      routine: true,
      skip: (fight, { who }) => !isActive(bodyAt(fight, who)),
      pool: (_fight, _task, tally) => tally.start('Beaten in melee (stand-in rule)', ONE_D6),
      apply(fight, { who, foe, margin }, { score }) {
        const body = bodyAt(fight, who);
        const harm = harmOf(score, margin + 1);
        const role = fight.bands[body.band]?.role;
        const captors = fight.bands[bodyAt(fight, foe).band];
        if (harm < HARM.dead && (role === 'defiant' || role === 'leaving') && captors?.role === 'team') {
          fight.subdued ||= body.profile.people === 'collabo';
          setStatus(fight, body, 'surrendered');
          regroup(fight, body, captors);
        } else if (harm === HARM.stunned) report(fight, 'pushed', who);
        else hurt(fight, body, harm);
      },
    },
  };
}
