import { optionTo } from '../../../../encounter/fields.ts';
import type { ChoiceHandler } from '../../../../encounter/fight-rules.ts';
import { doNext, enemiesOf, nth, NOBODY } from '../../../../encounter/fight.ts';
import { describeWarhead } from '../../weapons.ts';
import { targetField } from '../places.ts';
import { previewStrike } from '../preview.ts';
import {
  isSam,
  job,
  unitAt,
  type Call,
  type Context,
  type Job,
  type Sortie,
  type Strike,
  type Unit,
} from '../state.ts';
import { strikeJob } from '../strike.ts';
import { worthOfWarhead } from '../tactics/weapons.ts';
import { marksOf, munitionsOf, munitionStrike } from './munitions.ts';

interface Aim {
  action: 'fire' | 'hold';
  munition?: number;
  target?: number;
}

/** For the tasks whose `amount` is the call's place in the fight's list. */
export function callFor(fight: Sortie, { amount }: Job): Call {
  return nth(fight.calls, amount);
}

/** `other` is the one enemy that a CAS pass has come to, or `NOBODY` for a free choice. */
function marksFor(fight: Sortie, task: Job): Unit[] {
  return marksOf(fight, callFor(fight, task)).filter(
    ({ who }) => task.other === NOBODY || who === task.other,
  );
}

function strikeFor(context: Context, fight: Sortie, call: Call, { munition = 0, target = 0 }: Aim): Strike {
  return munitionStrike(fight, call, nth(munitionsOf(context, fight, call), munition), unitAt(fight, target));
}

/** Chooses what an arriving support fires, and at whom. */
export function aimTask(context: Context): ChoiceHandler<Sortie, Job, Aim> {
  return {
    type: 'choice',
    skip: (fight, task) =>
      marksFor(fight, task).length === 0 || munitionsOf(context, fight, callFor(fight, task)).length === 0,
    prompt: (fight, task) => `${callFor(fight, task).name}: choose its attack`,
    options(fight, task) {
      const call = callFor(fight, task);
      const { stores } = nth(fight.grants, call.grant);
      const shots = munitionsOf(context, fight, call).map(({ warhead, store, count }, munition) => ({
        label: `${count > 1 ? `${count} × ` : ''}${warhead.name ? '' : 'Damage '}${describeWarhead(warhead)}`,
        hint: store ? `${stores[store]} left` : undefined,
        choice: { action: 'fire', munition },
        fields: [targetField(fight, marksFor(fight, task))],
      }));
      return [...shots, optionTo('hold', 'Hold fire')];
    },
    preview: (fight, task, aim) =>
      aim.action === 'fire'
        ? previewStrike(context, fight, strikeFor(context, fight, callFor(fight, task), aim))
        : null,
    decide(fight, task) {
      const caller = unitAt(fight, task.who);
      const munitions = munitionsOf(context, fight, callFor(fight, task));
      let best: Aim = { action: 'hold' };
      let most = 0;
      for (const target of marksFor(fight, task)) {
        munitions.forEach(({ warhead, count }, munition) => {
          const worth = worthOfWarhead(fight, caller, warhead, target, count);
          if (worth <= most) return;
          most = worth;
          best = { action: 'fire', munition, target: target.who };
        });
      }
      return best;
    },
    apply(fight, task, aim) {
      if (aim.action === 'hold') return;
      const call = callFor(fight, task);
      const { store } = nth(munitionsOf(context, fight, call), aim.munition ?? 0);
      const hunters = call.supportId === 'uav' ? enemiesOf(fight, unitAt(fight, call.by)).filter(isSam) : [];
      doNext(fight, [
        strikeJob(strikeFor(context, fight, call, aim)),
        ...hunters.map(({ who }) => job('hunt', who, NOBODY, task.amount)),
      ]);
      if (!store) return;
      const { stores } = nth(fight.grants, call.grant);
      stores[store] = (stores[store] ?? 0) - 1;
      call.spent[store] = (call.spent[store] ?? 0) + 1;
    },
  };
}
