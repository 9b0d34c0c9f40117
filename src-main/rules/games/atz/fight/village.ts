import { z } from 'zod';
import type { Box } from '#shared/board.ts';
import { clamp } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import { nth } from '../../../encounter/fight.ts';

export interface Point {
  x: number;
  y: number;
}

/** The table is square, and measured in inches. */
export const SIDE = 48;
export const MOST_BUILDINGS = 26;
export const ROAD: Box = { x: 22, y: 30, width: 4, height: 15 };
export const PLAZA: Box = { x: 18, y: 18, width: 12, height: 12 };

/** Clockwise from the bottom left. The sixth is the way in and out. */
export const AREAS: Box[] = [
  { x: 0, y: 24, width: 3, height: 24 },
  { x: 0, y: 0, width: 3, height: 24 },
  { x: 3, y: 0, width: 42, height: 3 },
  { x: 45, y: 0, width: 3, height: 24 },
  { x: 45, y: 24, width: 3, height: 24 },
  { x: 3, y: 45, width: 42, height: 3 },
];

const inches = z.int().min(0).max(SIDE);
const villageSchema = z.object({
  buildings: z
    .array(
      z.object({
        x: inches,
        y: inches,
        width: inches.min(1),
        height: inches.min(1),
        floors: z.int().min(1).max(9),
      }),
    )
    .max(MOST_BUILDINGS),
});
export type Building = z.infer<typeof villageSchema>['buildings'][number] & { searched: number };

const CORNERS: [number, number][] = [
  [12, 35],
  [28, 35],
  [7, 25],
  [33, 25],
  [7, 15],
  [33, 15],
  [14, 6],
  [26, 6],
];
const STANDARD = { buildings: CORNERS.map(([x, y]) => ({ x, y, width: 8, height: 7, floors: 2 })) };

export function readVillage(board: unknown): Building[] {
  const village = villageSchema.safeParse(board ?? STANDARD).data;
  if (!village)
    throw new Refusal(`A village is a list of up to ${MOST_BUILDINGS} buildings on a table ${SIDE}″ square.`);
  return village.buildings.map((building) => ({ ...building, searched: 0 }));
}

export function buildingName(at: number): string {
  return `House ${String.fromCharCode(65 + at)}`;
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Areas count from 1, and a number past either end is that end. */
export function areaPoint(area: number): Point {
  return centreOf(nth(AREAS, clamp(area, 1, AREAS.length) - 1));
}

export const EXIT = areaPoint(6);

export function inchesBetween(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** To the nearest wall, and 0 inside. */
export function inchesTo({ x, y }: Point, box: Box): number {
  return Math.sqrt(
    Math.max(box.x - x, 0, x - box.x - box.width) ** 2 + Math.max(box.y - y, 0, y - box.y - box.height) ** 2,
  );
}

export function towards(from: Point, to: Point, most: number): Point {
  const share = Math.min(1, most / (inchesBetween(from, to) || 1));
  return {
    x: Math.round((from.x + (to.x - from.x) * share) * 10) / 10,
    y: Math.round((from.y + (to.y - from.y) * share) * 10) / 10,
  };
}

export function isIndoors(buildings: Building[], point: Point): boolean {
  return buildings.some((building) => inchesTo(point, building) === 0);
}

/** A building hides what is behind it, but those inside it can see out and be seen. */
export function isBlocked(buildings: Building[], from: Point, to: Point): boolean {
  const [dx, dy] = [to.x - from.x || 1e-9, to.y - from.y || 1e-9];
  return buildings.some((box) => {
    const left = (box.x - from.x) / dx;
    const right = left + box.width / dx;
    const top = (box.y - from.y) / dy;
    const bottom = top + box.height / dy;
    const enters = Math.max(Math.min(left, right), Math.min(top, bottom));
    const leaves = Math.min(Math.max(left, right), Math.max(top, bottom));
    return enters < leaves && enters > 0 && leaves < 1;
  });
}
