import type { Field, FieldValues, Option } from '#shared/fight.ts';
import { flagField, listField, numberField } from '../../../encounter/fields.ts';
import type { ChoiceHandler } from '../../../encounter/fight-rules.ts';
import { NOBODY, nth, setStatus, type Task } from '../../../encounter/fight.ts';
import { Tally } from '../../../encounter/tally.ts';
import { previewRoll } from '../../results.ts';
import { coverField, targetField, targetsOf } from '../../skirmish.ts';
import { burstsOf, isReady } from './attack.ts';
import { canReload, decidePlan, USUAL_COVER, USUAL_DIFFICULTY } from './planning.ts';
import { previewAttack } from './preview.ts';
import { cannotAct, fighterOf, reachOf, strideOf } from './rolls.ts';
import { UNCOUNTED, type Context, type Declaration, type Fighter, type SegmentsFight } from './state.ts';
import { isSensing, sensingRoll } from './warfare.ts';

/** The text sets no limit, but by this many nobody has a die left. */
const MOST_ACTIONS = 12;

/** A field that has only one possible value is fixed in the choice, and not shown. */
function option(action: string, label: string, fixed: FieldValues, fields: Field[], hint?: string): Option {
  const moot = (field: Field): boolean => field.kind === 'number' && field.min === field.max;
  const settled = Object.fromEntries(fields.filter(moot).map(({ id, value }) => [id, value]));
  return {
    label,
    hint,
    choice: { ...settled, ...fixed, action },
    fields: fields.filter((field) => !moot(field)),
  };
}

function attackOptions(fight: SegmentsFight, fighter: Fighter, pace: Field[]): Option[] {
  const moves = fighter.plan.filter(({ action }) => action === 'close').length;
  return fighter.profile.weapons.flatMap((arm, weapon) => {
    const reloaded = fighter.plan.some((planned) => planned.action === 'reload' && planned.weapon === weapon);
    const targets = targetsOf(fight, fighter, reachOf(fighter, arm) + moves * strideOf(fight, fighter));
    if (!(isReady(fighter, weapon) || reloaded) || targets.length === 0) return [];
    const lopsided = targets.some(
      ({ profile: { gear } }) => gear && new Set(Object.values(gear.armour)).size > 1,
    );
    const left = nth(fighter.loaded, weapon);
    const fields = [
      targetField(fighter, targets),
      numberField(
        'bursts',
        'Bursts',
        0,
        [0, reloaded ? arm.rof : burstsOf(fighter, weapon)],
        'Ten rounds each.',
      ),
      ...(lopsided ? [listField('arc', 'From the', ['Front', 'Side', 'Rear'])] : []),
      numberField('extra', 'Extra difficulty', 0, [-30, 30], 'Anything else that the GM adds.'),
    ];
    return [
      option(
        'attack',
        arm.name,
        { weapon, ...(lopsided ? {} : { arc: 0 }) },
        [...fields, ...pace],
        left === UNCOUNTED ? undefined : `${left} loaded`,
      ),
    ];
  });
}

function options(fight: SegmentsFight, fighter: Fighter): Option[] {
  const { gear, weapons } = fighter.profile;
  const room = MOST_ACTIONS - fighter.plan.length;
  const more = flagField(
    'more',
    'Then another action',
    false,
    'Each action after the first is −1D on all of this round’s rolls.',
  );
  const pace = [numberField('times', 'Times', 1, [1, room]), more];
  const once = (
    action: string,
    label: string,
    fixed: FieldValues = {},
    fields: Field[] = [],
    hint?: string,
  ): Option => option(action, label, { ...fixed, times: 1 }, [...fields, more], hint);
  const targets = targetsOf(fight, fighter);
  const difficulty = numberField('difficulty', 'Difficulty', USUAL_DIFFICULTY, [1, 100]);
  const stride = `Up to ${strideOf(fight, fighter)} m.`;
  return [
    ...attackOptions(fight, fighter, pace),
    ...weapons.flatMap(({ name }, weapon) =>
      canReload(fighter, weapon) ? [once('reload', `Reload ${name}`, { weapon })] : [],
    ),
    ...(targets.length > 0
      ? [option('close', 'Close in', {}, [targetField(fighter, targets), ...pace], stride)]
      : []),
    option('flee', 'Fall back', {}, pace, `${stride} Going further than the area is wide leaves the fight.`),
    once('cover', 'Take cover', {}, [coverField(USUAL_COVER)]),
    ...(gear ? [] : [once('prone', fighter.prone ? 'Stand up' : 'Go prone')]),
    once('scan', gear ? 'Scan' : 'Search', { target: NOBODY }, [difficulty], 'Finds hidden enemies.'),
    ...(gear
      ? [once('signal', 'Signal', { target: NOBODY }, [difficulty], 'Warns friends or calls for support.')]
      : []),
    ...(gear && gear.designator !== null && targets.length > 0
      ? [once('designate', 'Designate', {}, [targetField(fighter, targets), difficulty])]
      : []),
    option('other', 'Something else', {}, pace, 'Drawing a weapon, climbing, working a control.'),
    option('pass', fighter.plan.length > 0 ? 'No more' : 'Do nothing', { times: 1, more: false }, []),
    option('surrender', 'Surrender', { times: 1, more: false }, []),
  ];
}

export function declare(context: Context): ChoiceHandler<SegmentsFight, Task, Declaration> {
  return {
    type: 'choice',
    skip: cannotAct,
    prompt(fight, task) {
      const { name, plan } = fighterOf(fight, task);
      return plan.length > 0
        ? `${name} declares the action for segment ${plan.length + 1}.`
        : `${name} declares this round’s actions.`;
    },
    options: (fight, task) => options(fight, fighterOf(fight, task)),
    preview(fight, task, choice) {
      const fighter = fighterOf(fight, task);
      // The penalty already counts the declared actions after the first.
      const more = choice.times + Number(choice.more) - (fighter.plan.length > 0 ? 0 : 1);
      if (choice.action === 'attack') return previewAttack(context, fight, fighter, choice, more);
      return isSensing(choice) ? previewRoll(sensingRoll(context, fighter, choice, new Tally(), more)) : null;
    },
    decide(fight, task, random) {
      const fighter = fighterOf(fight, task);
      const choice = decidePlan(context, fight, fighter, random);
      if (fighter.plan.length > 0) choice.times = 1;
      return choice;
    },
    apply(fight, task, choice) {
      const fighter = fighterOf(fight, task);
      if (choice.action === 'surrender') return setStatus(fight, fighter, 'surrendered');
      if (choice.action === 'pass') return;
      for (let left = choice.times; left > 0; left--) fighter.plan.push(choice);
      if (choice.more && fighter.plan.length < MOST_ACTIONS)
        fight.agenda.push({ kind: 'declare', who: task.who });
    },
  };
}
