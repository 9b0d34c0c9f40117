import { spreadTokens, type Board, type BoardLine, type Box, type Ground } from '#shared/board.ts';
import type { BlockOf, TextStyle, Tone } from './blocks.ts';
import type { Mark } from './marks.ts';
import { paragraph } from './paragraph.ts';
import { drawStrips, heightOf, type Frame, type Strip } from './strips.ts';

const RULER = 14;

/** On paper a kind of ground is a shade and a border, since there may be no colour. */
const GROUNDS: Record<Ground, { fill?: Tone; border: number }> = {
  open: { border: 0.4 },
  room: { fill: 'paper', border: 1.6 },
  building: { fill: 'shade', border: 1.4 },
  road: { fill: 'shade', border: 0 },
  zone: { border: 0.4 },
  cover: { fill: 'shade', border: 0.4 },
  wood: { fill: 'hairline', border: 0.4 },
  water: { fill: 'shade', border: 0.4 },
  high: { fill: 'hairline', border: 1.4 },
};

const LINES: Record<BoardLine['look'], { tone: Tone; weight: number }> = {
  door: { tone: 'hairline', weight: 14 },
  shut: { tone: 'ink', weight: 14 },
  cut: { tone: 'alert', weight: 7 },
  path: { tone: 'muted', weight: 1 },
  fire: { tone: 'alert', weight: 1 },
};

function textIn(box: Box, text: string, style: TextStyle, frame: Frame, down: 0 | 0.5 | 1 = 0.5): Mark[] {
  const marks: Mark[] = [];
  const lines = paragraph(text, { ...frame, width: Math.max(box.width, 12) }, style, 'center');
  drawStrips(lines, box.x, box.y + (box.height - heightOf(lines)) * down, marks);
  return marks;
}

function touches(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Moves text up or down, a point at a time, until it is clear of what is already there. */
function clearOf(taken: Box[], text: Mark[], step: -1 | 1): Mark[] {
  if (!text.some((mark) => taken.some((box) => touches(mark, box)))) return text;
  return clearOf(
    taken,
    text.map((mark) => ({ ...mark, y: mark.y + step })),
    step,
  );
}

function boardMarks(board: Board, place: (box: Box) => Box, frame: Frame): Mark[] {
  const standing = spreadTokens(board).map(({ x, y, size, ...token }) => ({
    ...token,
    box: place({ x: x - size / 2, y: y - size / 2, width: size, height: size }),
  }));
  const taken = standing.map(({ box }) => box);
  const ground = board.places.flatMap((each): Mark[] => {
    const { fill, border } = GROUNDS[each.ground];
    const box = place(each);
    return [
      ...(fill ? [{ kind: 'rect' as const, tone: fill, ...box }] : []),
      ...(border
        ? [
            {
              kind: 'rect' as const,
              tone: border < 1 ? ('muted' as const) : ('ink' as const),
              border,
              ...box,
            },
          ]
        : []),
    ];
  });
  const inside = (area: Box): Box => {
    const box = place(area);
    return { ...box, y: box.y + 2, height: box.height - 4 };
  };
  const notes = board.places.flatMap((each) =>
    clearOf(taken, textIn(inside(each), each.note ?? '', { tone: 'muted', size: 7 }, frame, 1), 1),
  );
  const labels = board.places.flatMap((each) =>
    clearOf(
      [...taken, ...notes],
      textIn(inside(each), each.label ?? '', { bold: true, size: 8 }, frame, 0),
      -1,
    ),
  );
  const lines = board.lines.map(({ look, x1, y1, x2, y2 }): Mark => {
    const { tone, weight } = LINES[look];
    const box = place({ x: x1, y: y1, width: x2 - x1, height: y2 - y1 });
    const length = Math.hypot(box.width, box.height);
    const bar: Mark = { kind: 'rect', tone, x: -length / 2, y: -weight / 2, width: length, height: weight };
    const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2, width: 0, height: 0 };
    return { kind: 'turned', ...centre, radians: Math.atan2(-box.height, box.width), marks: [bar] };
  });
  const tokens = standing.flatMap(({ box, look, label, count, out }): Mark[] => {
    const solid = look === 'foe' && !out;
    const text = count ? `${label}·${count}` : label;
    const style: TextStyle = {
      bold: true,
      size: box.width * Math.min(0.55, 1.3 / text.length),
      tone: solid ? 'paper' : 'ink',
      strike: out,
    };
    return [
      { kind: 'rect', tone: solid ? 'ink' : 'paper', ...box },
      { kind: 'rect', tone: 'ink', border: look === 'friend' ? 1.4 : 0.5, ...box },
      ...textIn(box, text, style, frame),
    ];
  });
  const markers = board.markers.flatMap(({ label, countdown, ...area }): Mark[] => [
    { kind: 'rect', tone: 'alert', border: 1, ...place(area) },
    ...textIn(
      place(area),
      countdown === null ? label : `${label} in ${countdown}`,
      { tone: 'alert', size: 7 },
      frame,
      1,
    ),
  ]);
  return [...ground, ...notes, ...labels, ...lines, ...tokens, ...markers];
}

/** As large as the space allows. */
export function boardStrip({ board }: BlockOf<'board'>, frame: Frame): Strip {
  const edge = board.ruler ? RULER : 0;
  const scale = Math.min((frame.width - edge) / board.width, (frame.height * 0.58 - edge) / board.height);
  const [width, height] = [board.width * scale, board.height * scale];
  return {
    height: height + edge,
    gap: 0,
    draw(frameLeft, frameTop, marks) {
      const [left, top] = [frameLeft + (frame.width + edge - width) / 2, frameTop + edge];
      const place = (box: Box): Box => ({
        x: left + box.x * scale,
        y: top + box.y * scale,
        width: box.width * scale,
        height: box.height * scale,
      });
      const { columns = [], rows = [] } = board.ruler ?? {};
      const [across, down] = [width / columns.length, height / rows.length];
      const style: TextStyle = { tone: 'muted', size: 8 };
      marks.push(
        ...columns.flatMap((text, at) =>
          textIn({ x: left + at * across, y: frameTop, width: across, height: edge }, text, style, frame),
        ),
        ...rows.flatMap((text, at) =>
          textIn({ x: left - edge, y: top + at * down, width: edge, height: down }, text, style, frame),
        ),
        ...boardMarks(board, place, frame),
      );
    },
  };
}
