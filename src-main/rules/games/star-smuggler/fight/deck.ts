import { z } from 'zod';
import { name } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { nth } from '../../../encounter/fight.ts';

export const WAYS = ['open', 'shut', 'cut', 'wall'] as const;
export type Way = (typeof WAYS)[number];

/** The first room of every deck plan holds the controls. */
export const PILOTAGE = 0;
export const COLUMNS = 6;
export const ROWS = 3;
const FAR = 99;

const room = z.int().min(0);
const layoutSchema = z.object({
  rooms: z
    .array(z.object({ name, column: room.max(COLUMNS - 1), row: room.max(ROWS - 1) }))
    .min(1)
    .max(COLUMNS * ROWS),
  /** Rooms that touch and have no entry here have a wall between them. */
  doors: z.array(z.object({ a: room, b: room, way: z.enum(WAYS) })).max(100),
});
export type Layout = z.infer<typeof layoutSchema>;

export const ANTELOPE: Layout = {
  rooms: [
    { name: 'Pilotage', column: 0, row: 1 },
    { name: 'Airlock', column: 1, row: 1 },
    { name: 'Quarters', column: 2, row: 1 },
    { name: 'Cargo Hold', column: 3, row: 1 },
    { name: 'Engineering', column: 4, row: 1 },
    { name: 'Turret', column: 2, row: 0 },
    { name: 'Boat Hold', column: 3, row: 0 },
  ],
  doors: [
    { a: 0, b: 1, way: 'shut' },
    { a: 1, b: 2, way: 'open' },
    { a: 2, b: 3, way: 'open' },
    { a: 3, b: 4, way: 'open' },
    { a: 2, b: 5, way: 'open' },
    { a: 3, b: 6, way: 'open' },
  ],
};

export interface Deck extends Layout {
  /** From each room to each. Null where they do not touch. */
  ways: (Way | null)[][];
  /** In rounds, from each room to each: for the crew, who pass shut doors, and for those who must cut. */
  walking: number[][];
  cutting: number[][];
}

function roundsBetween(ways: Deck['ways'], cost: Record<Way, number>): number[][] {
  const rounds = ways.map((row, from) => row.map((way, to) => (from === to ? 0 : way ? cost[way] : FAR)));
  for (const [via, onward] of rounds.entries()) {
    for (const row of rounds) {
      for (let to = 0; to < row.length; to++)
        row[to] = Math.min(nth(row, to), nth(row, via) + nth(onward, to));
    }
  }
  return rounds;
}

export function deckOf({ rooms, doors }: Layout): Deck {
  const ways = rooms.map((from, a) =>
    rooms.map((to, b) =>
      Math.abs(from.column - to.column) + Math.abs(from.row - to.row) === 1
        ? (doors.findLast((door) => joins(door, a, b))?.way ?? 'wall')
        : null,
    ),
  );
  return {
    rooms,
    doors,
    ways,
    walking: roundsBetween(ways, { open: 1, cut: 1, shut: 1, wall: FAR }),
    cutting: roundsBetween(ways, { open: 1, cut: 1, shut: 2, wall: 2 }),
  };
}

function joins(door: Layout['doors'][number], a: number, b: number): boolean {
  return (door.a === a && door.b === b) || (door.a === b && door.b === a);
}

export function readDeck(board: unknown): Deck {
  const layout = layoutSchema.safeParse(board ?? ANTELOPE).data;
  if (!layout)
    throw new Refusal(
      `A deck plan is a list of rooms on a grid of ${COLUMNS} by ${ROWS}, and a list of doors.`,
    );
  return deckOf(layout);
}

export function withWay({ rooms, doors }: Layout, a: number, b: number, way: Way): Deck {
  return deckOf({ rooms, doors: [...doors.filter((door) => !joins(door, a, b)), { a, b, way }] });
}

export function wayBetween({ ways }: Deck, from: number, to: number): Way | null {
  return nth(ways, from)[to] ?? null;
}

export function isClear(way: Way | null): boolean {
  return way === 'open' || way === 'cut';
}

/** The next room on the quickest way, or `from` itself when there is none. */
export function stepTowards(deck: Deck, rounds: number[][], from: number, goal: number): number {
  const left = nth(rounds, goal);
  const total = nth(left, from);
  if (total === 0 || total >= FAR) return from;
  return nth(rounds, from).findIndex((cost, to) => {
    const way = wayBetween(deck, from, to);
    return way !== null && (way !== 'wall' || rounds === deck.cutting) && cost + nth(left, to) === total;
  });
}

/** Each pair of rooms that touch, and what lies between them. */
export function bulkheadsOf({
  rooms,
  ways,
}: Deck): { id: string; name: string; a: number; b: number; way: Way }[] {
  return ways.flatMap((row, a) =>
    row.flatMap((way, b) =>
      way && a < b
        ? [{ id: `${a} ${b}`, name: `${nth(rooms, a).name} and ${nth(rooms, b).name}`, a, b, way }]
        : [],
    ),
  );
}
