import type { Field, FieldValues, Option } from '#shared/fight.ts';
import {
  figureField,
  flagField,
  listField,
  numberField,
  optionTo,
  placeField,
  valuesOf,
} from '../../../encounter/fields.ts';
import type { Choice } from '../../../encounter/fight-rules.ts';
import { nth, setStatus } from '../../../encounter/fight.ts';
import { ROOM } from './board.ts';
import { bulkheadsOf, COLUMNS, deckOf, ROWS, WAYS, withWay } from './deck.ts';
import { roomField } from './orders.ts';
import { enduranceLeft, type Boarding, type Hand } from './state.ts';

export function figureFields({ profile }: Boarding, hand: Hand): Field[] {
  return [
    { ...roomField('room', 'Room', profile.deck), value: hand.room },
    numberField('hits', 'Hits taken', hand.hits, [0, Math.max(99, hand.hits)]),
    numberField('suitWear', 'Breaching hits on the suit', hand.suitWear, [0, hand.profile.suit]),
    flagField('axe', 'Has an axe', hand.profile.axe),
  ];
}

export function edit(fight: Boarding, hand: Hand, values: FieldValues): void {
  const before = hand.hits;
  hand.room = Number(values.room);
  hand.hits = Number(values.hits);
  hand.suitWear = Number(values.suitWear);
  hand.profile = { ...hand.profile, axe: values.axe === true };
  hand.hurt ||= hand.hits > before;
  const left = enduranceLeft(hand);
  if (hand.hits > before && left <= 0) setStatus(fight, hand, left === 0 ? 'down' : 'dead');
  if (left > 0) hand.diesIn = 0;
}

export function interventions(fight: Boarding): Option[] {
  const { deck } = fight.profile;
  const aboard = fight.figures.filter(({ status }) => status === 'active' || status === 'down');
  const bulkheads = bulkheadsOf(deck).map(({ id, name }) => ({ value: id, name }));
  return [
    aboard.length > 0 &&
      optionTo('move', 'Move a figure', [figureField('who', 'Who', aboard), roomField('room', 'To', deck)]),
    bulkheads.length > 0 &&
      optionTo('door', 'Change a door or wall', [
        placeField('bulkhead', 'Between', bulkheads),
        listField('way', 'Make it', ['An open door', 'A shut door', 'A hole', 'A wall']),
      ]),
    optionTo(
      'room',
      'Move a room',
      [
        roomField('room', 'Room', deck),
        numberField('x', 'Across', 0, [0, COLUMNS * ROOM.width - 1]),
        numberField('y', 'Down', 0, [0, ROWS * ROOM.height - 1]),
      ],
      'Onto another, the two change places.',
    ),
    optionTo('air', fight.ventedIn > 0 ? 'Restore the air' : 'Vent the ship'),
    fight.stasis && optionTo('lift', 'An engineer removes the stasis field'),
    fight.wave.length > 0 &&
      optionTo('waves', 'Limit the boarders', [numberField('left', 'Still to board', 0, [0, 500])]),
  ].filter((option) => option !== false);
}

export function intervene(fight: Boarding, choice: Choice): void {
  const values = valuesOf(choice);
  const { deck } = fight.profile;
  const room = Number(values.room);
  switch (choice.action) {
    case 'move':
      nth(fight.figures, Number(values.who)).room = room;
      break;
    case 'door': {
      const [a = 0, b = 0] = String(values.bulkhead).split(' ').map(Number);
      fight.profile = { deck: withWay(deck, a, b, nth(WAYS, Number(values.way))) };
      break;
    }
    case 'room': {
      const from = nth(deck.rooms, room);
      const to = {
        column: Math.floor(Number(values.x) / ROOM.width),
        row: Math.floor(Number(values.y) / ROOM.height),
      };
      const rooms = deck.rooms.map((each) => {
        if (each === from) return { ...each, ...to };
        return each.column === to.column && each.row === to.row ? { ...from, name: each.name } : each;
      });
      fight.profile = { deck: deckOf({ rooms, doors: deck.doors }) };
      break;
    }
    case 'air':
      fight.ventedIn = fight.ventedIn > 0 ? 0 : fight.round;
      break;
    case 'lift':
      fight.stasis = false;
      break;
    default:
      fight.toBoard = Number(values.left);
  }
}
