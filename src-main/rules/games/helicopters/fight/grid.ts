import { z } from 'zod';
import { Refusal } from '#shared/refusal.ts';

/** Each square of a map is one of these characters. */
export const TERRAIN = { open: '.', cover: '+', high: '#', water: '~', road: '=', objective: 'O' } as const;

/** A square is its index, counted along the rows from the top left. */
export interface Grid {
  width: number;
  height: number;
  terrain: string;
}

export const NOWHERE = -1;
export const LONGEST_SIDE = 26;
export const USUAL_SIDE = 12;

const rowsSchema = z.array(z.string().regex(/^[.+#~=O]{0,26}$/)).max(LONGEST_SIDE);

/** An encounter's board is its rows of terrain, cut down or filled out with open ground to the size that it gives. */
export function gridFrom(board: unknown, width = USUAL_SIDE, height = USUAL_SIDE): Grid {
  const rows = rowsSchema.safeParse(board ?? []).data;
  if (!rows)
    throw new Refusal(
      `A map is up to ${LONGEST_SIDE} rows of up to ${LONGEST_SIDE} of the signs . + # ~ = O.`,
    );
  const fitted = Array.from({ length: height }, (_, row) =>
    (rows[row] ?? '').slice(0, width).padEnd(width, TERRAIN.open),
  );
  return { width, height, terrain: fitted.join('') };
}

export function repainted(grid: Grid, square: number, sign: string): Grid {
  return { ...grid, terrain: grid.terrain.slice(0, square) + sign + grid.terrain.slice(square + 1) };
}

export function columnOf({ width }: Grid, square: number): number {
  return square % width;
}

export function rowOf({ width }: Grid, square: number): number {
  return Math.floor(square / width);
}

export function fileName(column: number): string {
  return String.fromCharCode(65 + column);
}

export function squareName(grid: Grid, square: number): string {
  return `${fileName(columnOf(grid, square))}${rowOf(grid, square) + 1}`;
}

/** A diagonal step counts as one. */
export function distance(grid: Grid, a: number, b: number): number {
  return Math.max(Math.abs(columnOf(grid, a) - columnOf(grid, b)), Math.abs(rowOf(grid, a) - rowOf(grid, b)));
}

/** The square that many steps along the straight line. The line is the same from either end. */
export function along(grid: Grid, from: number, to: number, steps: number): number {
  const length = distance(grid, from, to);
  if (steps >= length) return to;
  const rest = length - steps;
  const column = Math.round((columnOf(grid, from) * rest + columnOf(grid, to) * steps) / length);
  const row = Math.round((rowOf(grid, from) * rest + rowOf(grid, to) * steps) / length);
  return row * grid.width + column;
}

/** The squares entered on the way. Something that starts in its last square still enters that one. */
export function pathOf(grid: Grid, from: number, to: number): number[] {
  const path: number[] = [];
  const length = Math.max(1, distance(grid, from, to));
  for (let steps = 1; steps <= length; steps++) path.push(along(grid, from, to, steps));
  return path;
}

/** High ground blocks the view across it, but not of it or from it. */
export function inSight(grid: Grid, a: number, b: number): boolean {
  for (let steps = distance(grid, a, b) - 1; steps > 0; steps--)
    if (grid.terrain[along(grid, a, b, steps)] === TERRAIN.high) return false;
  return true;
}

export function allSquares({ terrain }: Grid): number[] {
  return Array.from(terrain, (_, square) => square);
}

/** The square itself and all within reach: at 1, a 3×3 block. */
export function around(grid: Grid, centre: number, reach: number): number[] {
  const squares: number[] = [];
  const [column, row] = [columnOf(grid, centre), rowOf(grid, centre)];
  for (let y = Math.max(0, row - reach); y <= Math.min(grid.height - 1, row + reach); y++)
    for (let x = Math.max(0, column - reach); x <= Math.min(grid.width - 1, column + reach); x++)
      squares.push(y * grid.width + x);
  return squares;
}

export function fileThrough(grid: Grid, square: number): number[] {
  return Array.from({ length: grid.height }, (_, row) => row * grid.width + columnOf(grid, square));
}

export function nearestEdge(grid: Grid, square: number): number {
  const { width, height } = grid;
  const [column, row] = [columnOf(grid, square), rowOf(grid, square)];
  return [column, row * width, row * width + width - 1, (height - 1) * width + column].reduce((best, edge) =>
    distance(grid, square, edge) < distance(grid, square, best) ? edge : best,
  );
}

export function rowsOf({ width, height, terrain }: Grid): string[] {
  return Array.from({ length: height }, (_, row) => terrain.slice(row * width, (row + 1) * width));
}
