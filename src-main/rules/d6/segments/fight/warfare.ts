import { optionTo } from '../../../encounter/fields.ts';
import type { ChoiceHandler, Handlers } from '../../../encounter/fight-rules.ts';
import { areEnemies, doNext, nth } from '../../../encounter/fight.ts';
import { Tally } from '../../../encounter/tally.ts';
import { previewRoll } from '../../results.ts';
import { distance, report } from '../../skirmish.ts';
import { actionRoll, addRating, canAct, cannotAct, fighterOf } from './rolls.ts';
import type { Action, Context, Fighter, SegmentsFight, WarfareTask } from './state.ts';
import { willReact } from './tactics.ts';

type Sensing = Action & { action: 'scan' | 'signal' | 'designate' };

export function isSensing(action: Action | undefined): action is Sensing {
  return action?.action === 'scan' || action?.action === 'signal' || action?.action === 'designate';
}

const SYSTEMS = {
  scan: { label: 'Scan', name: 'Sensors', id: 'sensors' },
  signal: { label: 'Signal', name: 'Comm', id: 'comm' },
  designate: { label: 'Designate', name: 'Target Designator', id: 'designator' },
} as const;

export function sensingRoll(
  context: Context,
  fighter: Fighter,
  { action, difficulty }: Sensing,
  tally: Tally,
  more = 0,
): Tally {
  const { label, name, id } = SYSTEMS[action];
  const { senses, gear } = fighter.profile;
  return addRating(
    actionRoll(context, fighter, senses, tally, gear ? label : senses.base.label, more),
    name,
    gear?.[id] ?? 0,
  ).against(difficulty);
}

/** People on foot see as far as the fight goes. */
function canSense(fighter: Fighter, other: Fighter): boolean {
  const { gear } = fighter.profile;
  return !gear || distance(fighter, other) <= gear.sensorKm * 1000;
}

/** Each enemy with ECM in range may jam a Gear's scan or signal. */
export function transmit(fight: SegmentsFight, fighter: Fighter, { action, difficulty }: Sensing): void {
  const { who, priority: score } = fighter;
  if (score < difficulty) return report(fight, 'failed', who);
  fight.agenda.push({ kind: 'get-through', who, score });
  if (!fighter.profile.gear || action === 'designate') return;
  const jammers = fight.figures.filter(
    (other) =>
      (other.profile.gear?.ecm ?? null) !== null &&
      canAct(other) &&
      areEnemies(fight, fighter, other) &&
      canSense(other, fighter),
  );
  doNext(
    fight,
    jammers.map((other) => ({ kind: 'react-jam', who: other.who, sender: who, score })),
  );
}

function reveal(fight: SegmentsFight, scanner: number, found: Fighter): void {
  found.hidden = false;
  report(fight, 'found', scanner, found.who);
}

function getThrough(fight: SegmentsFight, fighter: Fighter, score: number): void {
  const { who } = fighter;
  const action = fighter.plan[fight.segment];
  if (!isSensing(action)) return;
  if (action.action === 'signal') return report(fight, 'signalled', who);
  if (action.action === 'designate') {
    nth(fight.figures, action.target).designated = true;
    return report(fight, 'designated', who, action.target);
  }
  report(fight, 'scanned', who);
  for (const other of fight.figures) {
    if (
      other.status !== 'active' ||
      !other.hidden ||
      !areEnemies(fight, fighter, other) ||
      !canSense(fighter, other)
    )
      continue;
    if (fighter.profile.gear && (other.profile.gear?.stealth ?? null) !== null)
      fight.agenda.push({ kind: 'stealth', who: other.who, scanner: who, score });
    else reveal(fight, who, other);
  }
}

type JamTask = WarfareTask & { sender: number };

export function warfareTasks(context: Context): Handlers<SegmentsFight, WarfareTask> {
  const scratch = new Tally();
  // ECM and stealth must roll higher, so both lose a tie.
  const counterRoll = (
    fight: SegmentsFight,
    task: WarfareTask,
    system: 'ecm' | 'stealth',
    tally: Tally,
    more = 0,
  ): Tally => {
    const fighter = fighterOf(fight, task);
    const label = system === 'ecm' ? 'ECM' : 'Stealth';
    return addRating(
      actionRoll(context, fighter, fighter.profile.senses, tally, label, more),
      label,
      fighter.profile.gear?.[system] ?? 0,
    ).against(task.score + 1);
  };
  const reactJam: ChoiceHandler<SegmentsFight, JamTask, { action: 'jam' | 'allow' }> = {
    type: 'choice',
    skip: cannotAct,
    prompt: (fight, task) =>
      `${fighterOf(fight, task).name} can jam ${nth(fight.figures, task.sender).name}.`,
    options: () => [
      optionTo('jam', 'Jam', [], 'A reaction: −1D on this and every later roll this round.'),
      optionTo('allow', 'Let it through'),
    ],
    preview: (fight, task, { action }) =>
      action === 'jam' ? previewRoll(counterRoll(fight, task, 'ecm', scratch, 1)) : null,
    decide: (fight, task) => ({
      action: willReact(fight, fighterOf(fight, task), counterRoll(fight, task, 'ecm', scratch, 1))
        ? 'jam'
        : 'allow',
    }),
    apply(fight, task, { action }) {
      if (action === 'allow') return;
      fighterOf(fight, task).reactions++;
      fight.agenda.push({ ...task, kind: 'jam' });
    },
  };
  return {
    'react-jam': reactJam,
    jam: {
      type: 'roll',
      pool: (fight, task, tally) => counterRoll(fight, task, 'ecm', tally),
      apply(fight, task, { score }) {
        if (score <= task.score) return;
        report(fight, 'jammed', task.who, task.sender);
        fight.agenda.length = fight.agenda.findLastIndex(({ kind }) => kind === 'get-through');
      },
    },
    'get-through': {
      type: 'rule',
      apply: (fight, task) => getThrough(fight, fighterOf(fight, task), task.score),
    },
    stealth: {
      type: 'roll',
      pool: (fight, task, tally) => counterRoll(fight, task, 'stealth', tally),
      apply(fight, task, { score }) {
        if (score <= task.score) reveal(fight, task.scanner, fighterOf(fight, task));
        else report(fight, 'unseen', task.who, task.scanner);
      },
    },
  };
}
