import type { Field, Option } from '#shared/fight.ts';
import { optionTo, placeField } from '../../../encounter/fields.ts';
import type { ChoiceHandler } from '../../../encounter/fight-rules.ts';
import type { Context } from './beats.ts';
import { isClear, PILOTAGE, wayBetween, withWay, type Deck, type Way } from './deck.ts';
import { handAt, isCrew, type Boarding, type Hand, type Task } from './state.ts';
import { chooseOrders, type Orders } from './tactics.ts';

export function roomField(
  id: string,
  name: string,
  { rooms }: Deck,
  allowed: (room: number) => boolean = () => true,
): Field & { kind: 'pick' } {
  const choices = rooms
    .map((room, value) => ({ value, name: room.name }))
    .filter(({ value }) => allowed(value));
  return placeField(id, name, choices);
}

function optionsFor(fight: Boarding, hand: Hand, { rules1982 }: Context): Option[] {
  const { deck } = fight.profile;
  const { gun, axe, role } = hand.profile;
  const crew = isCrew(fight, hand);
  const atControls = crew && hand.room === PILOTAGE;
  const option = optionTo<Orders['action']>;
  const through = (
    action: Orders['action'],
    label: string,
    allowed: (way: Way | null) => boolean,
  ): Option | false => {
    const field = roomField('room', 'To', deck, (room) => allowed(wayBetween(deck, hand.room, room)));
    return field.choices.length > 0 && option(action, label, [field]);
  };
  return [
    gun !== null &&
      option('shoot', 'Stand and shoot', [], 'The target is chosen when their turn to fire comes.'),
    through('move', 'Move', (way) => isClear(way) || (crew && way === 'shut')),
    role !== 'doctor' &&
      option(
        'melee',
        role === 'engineer' ? 'Defend in melee' : 'Fight hand to hand',
        [],
        'Instead of shooting.',
      ),
    option(
      'avoid',
      'Avoid melee',
      [],
      rules1982 ? 'Instead of shooting. It needs the higher Hand-to-Hand.' : 'Instead of shooting.',
    ),
    axe && through('cut', 'Cut through', (way) => way === 'shut' || way === 'wall'),
    atControls &&
      role !== 'doctor' &&
      fight.ventedIn === 0 &&
      option('vent', 'Vent the ship', [], 'From next round, anyone without a whole suit dies.'),
    atControls &&
      !fight.stasis &&
      option(
        'stasis',
        'Turn on the stasis unit',
        [],
        'It ends the fight. With an engineer left to remove it nobody wins, and with none the crew lose.',
      ),
    option('wait', 'Wait'),
  ].filter((option) => option !== false);
}

export function ordersTask(context: Context): ChoiceHandler<Boarding, Task, Orders> {
  return {
    type: 'choice',
    skip: (fight, task) => handAt(fight, task).status !== 'active',
    prompt: (fight, task) => `What does ${handAt(fight, task).name} do this round?`,
    options: (fight, task) => optionsFor(fight, handAt(fight, task), context),
    decide: (fight, task) => chooseOrders(fight, handAt(fight, task), context.rules1982),
    apply(fight, task, { action, room = PILOTAGE }) {
      const hand = handAt(fight, task);
      if (action === 'shoot' || action === 'melee' || action === 'avoid' || action === 'move')
        hand.order = action;
      if (action === 'move') hand.room = room;
      if (action === 'cut') fight.profile = { deck: withWay(fight.profile.deck, hand.room, room, 'cut') };
      if (action === 'vent') fight.ventedIn = fight.round;
      if (action === 'stasis') fight.stasis = true;
    },
  };
}
