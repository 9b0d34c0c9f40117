import { report } from '../../../d6/skirmish.ts';
import { optionTo } from '../../../encounter/fields.ts';
import type { Handlers } from '../../../encounter/fight-rules.ts';
import { doNext, NOBODY, setStatus } from '../../../encounter/fight.ts';
import { checkTask } from './checks.ts';
import { disembark, stillAboard } from './enlist.ts';
import { isOut, job, unitAt, usesLeft, useTrait, type Context, type Sortie, type Unit } from './state.ts';

const SURVIVAL = 2;
const NEVER_SAY_DIE = 'never-say-die';

/** Everyone aboard is out of the fight, and rolls to live. */
function knockOut(fight: Sortie, unit: Unit): void {
  const aboard = stillAboard(fight, unit).map((passenger) => disembark(fight, unit, passenger));
  if (unit.profile.vehicle) report(fight, unit.profile.airborne ? 'shotDown' : 'wrecked', unit.who);
  const victims = [unit, ...aboard];
  for (const victim of victims) {
    victim.hp = 0;
    victim.hurt = true;
    if (victim.profile.vehicle) victim.status = 'down';
    else setStatus(fight, victim, 'down');
  }
  const atRisk = victims.filter(({ profile }) => profile.named && !('patrick' in profile.traits));
  doNext(
    fight,
    atRisk.map(({ who }) => job('survive', who)),
  );
}

export function loseHitPoints(fight: Sortie, unit: Unit, amount: number): void {
  report(fight, amount > 0 ? 'damaged' : 'unharmed', unit.who, NOBODY, amount);
  if (amount <= 0) return;
  unit.hurt = true;
  if (amount < unit.hp) unit.hp -= amount;
  else if (unit.profile.airborne && usesLeft(unit, NEVER_SAY_DIE) > 0)
    doNext(fight, [job('neverSayDie', unit.who)]);
  else knockOut(fight, unit);
}

export function harmTasks(context: Context): Pick<Handlers<Sortie>, 'neverSayDie' | 'survive' | 'nerve'> {
  return {
    neverSayDie: {
      type: 'choice',
      skip: isOut,
      prompt: (fight, { who }) => `That would shoot ${unitAt(fight, who).name} down.`,
      options: () => [
        optionTo('invoke', 'Never Say Die', [], 'Stay up, on 1 hit point.'),
        optionTo('fall', 'Go down'),
      ],
      decide: () => ({ action: 'invoke' }),
      apply(fight, { who }, { action }) {
        const unit = unitAt(fight, who);
        if (action === 'fall') return knockOut(fight, unit);
        useTrait(unit, NEVER_SAY_DIE);
        unit.hp = 1;
      },
    },
    nerve: checkTask(context, {
      label: 'Integrity',
      pool: (_, unit, tally, { amount }) =>
        tally.addAll(unit.profile.stats.integrity).against(amount).mayBoost(),
      apply: (fight, { who }, successes, { amount }) =>
        report(fight, successes >= amount ? 'steady' : 'shaken', who),
    }),
    survive: checkTask(context, {
      label: 'Survive',
      skip: (fight, { who }) => unitAt(fight, who).status !== 'down',
      pool: (_, unit, tally) => tally.addAll(unit.profile.stats.physical).against(SURVIVAL).mayBoost(),
      worthFate: () => true,
      apply(fight, unit, successes) {
        if (successes < SURVIVAL) setStatus(fight, unit, 'dead');
        else report(fight, 'survives', unit.who);
      },
    }),
  };
}
