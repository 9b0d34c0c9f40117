import type { FigureView, Turn } from '#shared/fight.ts';
import { counted } from '#shared/wording.ts';
import { nth } from '../../../encounter/fight.ts';
import {
  enduranceLeft,
  handAt,
  isExposed,
  neededToWin,
  type Boarding,
  type Hand,
  type Order,
  type Report,
} from './state.ts';

export function word(fight: Boarding, { kind, who, count }: Report): string {
  const name = fight.figures[who]?.name ?? '';
  const sentences: Record<Report['kind'], string> = {
    boarded: `${counted(count, 'pirate comes', 'pirates come')} aboard.`,
    vacuum: 'The ship is in vacuum.',
    missed: `${name} misses.`,
    hits: `${name} takes ${counted(count, 'hit')}.`,
    disabled: `${name} is disabled.`,
    worn: `${name}’s suit is damaged, and holds.`,
    breached: `${name}’s suit is breached.`,
    disarmed: `${name} is disarmed.`,
    tended: `A doctor keeps ${name} alive.`,
    downed: `${counted(count, 'pirate')} fell this round, and it takes ${neededToWin(fight)} to win.`,
    loot: `The pirates leave loot worth S ${count}.`,
  };
  return sentences[kind];
}

const ORDER_TAGS: Partial<Record<Order, string>> = {
  melee: 'In melee',
  move: 'Moved',
  avoid: 'Avoiding melee',
};

export function describe({ profile: { deck } }: Boarding, hand: Hand): Pick<FigureView, 'tags' | 'stats'> {
  const { endurance, marksmanship, handToHand, gun, axe, suit } = hand.profile;
  const tags = [
    nth(deck.rooms, hand.room).name,
    hand.status === 'active' && ORDER_TAGS[hand.order],
    suit === 0 ? 'No suit' : hand.suitWear > 0 && (isExposed(hand) ? 'Suit breached' : 'Suit damaged'),
    hand.diesIn > 0 && 'Needs a doctor',
    axe && 'Axe',
  ];
  return {
    tags: tags.filter((tag) => typeof tag === 'string'),
    stats: [
      { name: 'Endurance', text: `${Math.max(0, enduranceLeft(hand))} of ${endurance}` },
      ...(gun ? [{ name: gun.name, text: `target ${marksmanship + gun.techLevel}` }] : []),
      { name: 'Hand-to-Hand', text: String(handToHand) },
    ],
  };
}

export function order(fight: Boarding): Turn[] {
  return fight.agenda.toReversed().flatMap((task) => {
    if (task.kind !== 'orders' && task.kind !== 'aim' && task.kind !== 'engage') return [];
    const { status, profile } = handAt(fight, task);
    const note = { orders: 'orders', aim: `TL${profile.gun?.techLevel ?? 0}`, engage: 'melee' }[task.kind];
    return status === 'active' ? [{ who: task.who, note }] : [];
  });
}
