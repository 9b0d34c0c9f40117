import type { Option } from '#shared/fight.ts';
import { flagField, listField, numberField, optionTo } from '../../../encounter/fields.ts';
import type { ChoiceHandler } from '../../../encounter/fight-rules.ts';
import { NOBODY, nth } from '../../../encounter/fight.ts';
import { finish } from './clock.ts';
import { drawOn } from './draws.ts';
import { NONE, report, type Evacuation, type Task } from './state.ts';
import { wordActivation } from './wording.ts';

const PARLEYED = ['civilian', 'collabo', 'resistant'] as const;

interface Errand {
  action: 'next' | 'search' | 'pef' | 'talk' | 'noise' | 'saved' | 'end';
  count?: number;
  people?: number;
  ourRep?: number;
  theirRep?: number;
  ourArmed?: number;
  theirArmed?: number;
  subdued?: boolean;
}

function errands({ subdued }: Evacuation): Option[] {
  const option = optionTo<Errand['action']>;
  return [
    option('next', 'Next turn'),
    option('search', 'Search a floor'),
    option('pef', 'Sight a PEF', [numberField('count', 'Germans in the group', 3, [1, 50])]),
    option('talk', 'Drop your weapon', [
      listField('people', 'They are', ['Civilians', 'Collabos', 'Resistants']),
      numberField('ourRep', 'Best German REP', 4, [1, 6]),
      numberField('ourArmed', 'Armed Germans', 3, [0, 50]),
      numberField('theirRep', 'Their best REP', 3, [1, 6]),
      numberField('theirArmed', 'Armed among them', 0, [0, 50]),
      flagField('subdued', 'A collabo has been subdued', subdued),
    ]),
    option('noise', 'Gunfire', [numberField('count', 'Shots', 1, [1, 100])]),
    option('saved', 'Civilians reach the exit', [numberField('count', 'How many', 1, [1, 100])]),
    option('end', 'The last German leaves'),
  ];
}

/** With miniatures the GM moves the figures, and asks for each table as it comes up, as often as need be. */
export const tableSideTask: ChoiceHandler<Evacuation, Task, Errand> = {
  type: 'choice',
  prompt: ({ round, dice }) => `Turn ${round}. ${wordActivation(dice.german, dice.zombie)}`,
  options: errands,
  decide: () => ({ action: 'next' }),
  apply(fight, task, errand) {
    const { action, count = 0, people = 0, ourRep = 1, theirRep = 1, ourArmed = 0, theirArmed = 0 } = errand;
    const who = NOBODY;
    if (action === 'next') return;
    if (action === 'end') return finish(fight);
    fight.agenda.push(task);
    if (action === 'search') drawOn(fight, 'building', null, 3);
    if (action === 'pef') fight.agenda.push({ kind: 'pef', who, at: null, germans: count });
    if (action === 'talk') {
      fight.subdued = errand.subdued === true;
      fight.agenda.push({
        kind: 'talk',
        who,
        band: NONE,
        other: NONE,
        people: nth(PARLEYED, people),
        ourRep,
        theirRep,
        armed: ourArmed - theirArmed,
        score: 0,
      });
    }
    if (action === 'noise') {
      fight.unheard += count;
      fight.agenda.push({ kind: 'noise-dice', who });
    }
    if (action === 'saved') report(fight, 'saved', who, count, (fight.saved += count));
  },
};
