import type { BoardLine, Box, Ground, TokenStyle } from '#shared/board.ts';
import type { Tone } from './blocks.ts';
import type { Mark } from './marks.ts';

interface Texture {
  /** One speck, and how far apart they lie. */
  width: number;
  height: number;
  pitch: number;
}

/** On paper a kind of ground is a shade, a texture and a border, since there may be no colour. */
const GROUNDS: Record<Ground, { fill?: Tone; texture?: Texture; border: number }> = {
  bare: { border: 0 },
  open: { border: 0.4 },
  room: { fill: 'paper', border: 1.6 },
  building: { fill: 'shade', border: 1.4 },
  road: { fill: 'shade', border: 0.4 },
  zone: { border: 0.4 },
  cover: { fill: 'shade', border: 3 },
  wood: { texture: { width: 1.6, height: 1.6, pitch: 5 }, border: 0.4 },
  water: { texture: { width: 5, height: 0.4, pitch: 8 }, border: 0.4 },
  high: { fill: 'hairline', border: 0.4 },
};

const LINES: Record<BoardLine['look'], { tone: Tone; weight: number }> = {
  door: { tone: 'hairline', weight: 14 },
  shut: { tone: 'ink', weight: 14 },
  cut: { tone: 'alert', weight: 5 },
  path: { tone: 'muted', weight: 1 },
  fire: { tone: 'alert', weight: 2 },
};

function specks(box: Box, { width, height, pitch }: Texture): Mark[] {
  const centres = (from: number, length: number): number[] => {
    const count = Math.max(2, Math.round(length / pitch));
    return Array.from({ length: count }, (_, at) => from + ((at + 0.5) * length) / count);
  };
  return centres(box.y, box.height).flatMap((y) =>
    centres(box.x, box.width).map((x): Mark => ({
      kind: 'rect',
      tone: 'muted',
      x: x - width / 2,
      y: y - height / 2,
      width,
      height,
    })),
  );
}

export function groundMarks(ground: Ground, box: Box): Mark[] {
  const { fill, texture, border } = GROUNDS[ground];
  const marks: Mark[] = [];
  if (fill) marks.push({ kind: 'rect', tone: fill, ...box });
  if (texture) marks.push(...specks(box, texture));
  if (border) marks.push({ kind: 'rect', tone: border < 1 ? 'muted' : 'ink', border, ...box });
  return marks;
}

/** From one corner of the box to the other. */
export function lineMark(look: BoardLine['look'], box: Box): Mark {
  const { tone, weight } = LINES[look];
  const length = Math.hypot(box.width, box.height);
  const bar: Mark = { kind: 'rect', tone, x: -length / 2, y: -weight / 2, width: length, height: weight };
  const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2, width: 0, height: 0 };
  return { kind: 'turned', ...centre, radians: Math.atan2(-box.height, box.width), marks: [bar] };
}

export function tokenFill({ look, out, hidden }: TokenStyle): Tone {
  if (out) return 'paper';
  if (hidden) return 'muted';
  return ({ friend: 'paper', foe: 'ink', neutral: 'hairline', unknown: 'paper' } as const)[look];
}

export function tokenMarks(token: TokenStyle, box: Box): Mark[] {
  return [
    { kind: 'rect', tone: tokenFill(token), ...box },
    { kind: 'rect', tone: 'ink', border: token.look === 'friend' ? 1.6 : 0.5, ...box },
  ];
}
