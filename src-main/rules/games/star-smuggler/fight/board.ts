import { tokenLabel, type Board, type BoardLine, type Place, type Token } from '#shared/board.ts';
import { counted } from '#shared/wording.ts';
import { nth, sideOf } from '../../../encounter/fight.ts';
import { bulkheadsOf, PILOTAGE } from './deck.ts';
import { downedThisRound } from './rounds.ts';
import { ENDLESS, enduranceLeft, hasFallen, inVacuum, isCrew, neededToWin, type Boarding } from './state.ts';

export const ROOM = { width: 10, height: 11 };
const GAP = 0.5;

function factsOf(fight: Boarding, gm: boolean): Board['facts'] {
  const air = inVacuum(fight) ? 'vacuum' : fight.ventedIn > 0 ? 'vacuum next round' : 'breathable';
  const facts: Board['facts'] = [{ name: 'Air', text: air, urgent: fight.ventedIn > 0 }];
  if (fight.stasis) facts.push({ name: 'Stasis', text: 'on', urgent: true });
  if (fight.wave.length === 0) return facts;
  if (fight.toBoard === ENDLESS)
    facts.push({
      name: 'Pirates down this round',
      text: `${downedThisRound(fight)} of ${neededToWin(fight)} to win`,
    });
  else if (gm) facts.push({ name: 'Still to board', text: String(fight.toBoard) });
  return facts;
}

export function boardOf(fight: Boarding, audience: 'gm' | 'players'): Board {
  const { deck } = fight.profile;
  const gm = audience === 'gm';
  const centres = deck.rooms.map(({ column, row }) => ({
    x: (column + 0.5) * ROOM.width,
    y: (row + 0.5) * ROOM.height,
  }));
  const bulkheads = bulkheadsOf(deck).map((each) => {
    const [from, to] = [nth(centres, each.a), nth(centres, each.b)];
    return {
      ...each,
      x: (from.x + to.x) / 2,
      y: (from.y + to.y) / 2,
      dx: Math.sign(from.x - to.x) * GAP,
      dy: Math.sign(from.y - to.y) * GAP,
    };
  });
  const lines = bulkheads.flatMap(({ way, x, y, dx, dy }): BoardLine[] =>
    way === 'wall'
      ? []
      : [{ look: way === 'open' ? 'door' : way, x1: x - dx, y1: y - dy, x2: x + dx, y2: y + dy }],
  );
  // These only give the door tool something to click.
  const doorways = bulkheads.map(({ id, name, x, y }): Place => ({
    id,
    name,
    ground: 'bare',
    x: x - 1.5,
    y: y - 1.5,
    width: 3,
    height: 3,
  }));
  const tokens = fight.figures
    .filter((hand) => hand.status === 'active' || (hasFallen(hand) && isCrew(fight, hand)))
    .map((hand): Token => ({
      who: hand.who,
      label: tokenLabel(hand.name),
      name: gm || sideOf(fight, hand).players ? `${hand.name}, Endurance ${enduranceLeft(hand)}` : hand.name,
      look: isCrew(fight, hand) ? 'friend' : 'foe',
      out: hasFallen(hand),
      ...nth(centres, hand.room),
    }));
  const places = deck.rooms.map(({ name, column, row }, id) => {
    const boarding =
      fight.toBoard === 0 ? 0 : fight.wave.filter(({ who }) => nth(fight.figures, who).post === id).length;
    const fallen = fight.figures.filter(
      (hand) => hand.room === id && hasFallen(hand) && !isCrew(fight, hand),
    ).length;
    if (fallen > 0)
      tokens.push({
        who: null,
        label: 'P',
        name: `${counted(fallen, 'pirate')} down`,
        look: 'foe',
        out: true,
        count: fallen > 1 ? fallen : undefined,
        ...nth(centres, id),
      });
    return {
      id,
      name,
      label: name,
      note: boarding > 0 ? `${boarding} a round` : id === PILOTAGE ? 'controls' : undefined,
      ground: 'room' as const,
      x: column * ROOM.width + GAP / 2,
      y: row * ROOM.height + GAP / 2,
      width: ROOM.width - GAP,
      height: ROOM.height - GAP,
    };
  });
  return {
    width: Math.max(...centres.map(({ x }) => x)) + ROOM.width / 2,
    height: Math.max(...centres.map(({ y }) => y)) + ROOM.height / 2,
    tokenSize: 2.4,
    stack: { width: 8.4, height: 7 },
    places: [...doorways, ...places],
    lines,
    tokens,
    markers: [],
    facts: factsOf(fight, gm),
    legend: [],
    tools: [{ action: 'move' }, { action: 'door', terrain: true }, { action: 'room', terrain: true }],
  };
}
