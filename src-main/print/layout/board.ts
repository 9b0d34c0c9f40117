import { keyOf, spreadTokens, type Board, type Box, type KeyEntry, type TokenStyle } from '#shared/board.ts';
import type { BlockOf, TextStyle } from './blocks.ts';
import { groundMarks, lineMark, tokenFill, tokenMarks } from './board-marks.ts';
import type { Mark } from './marks.ts';
import { paragraph } from './paragraph.ts';
import { drawStrips, heightOf, type Frame, type Strip } from './strips.ts';

const RULER = 16;
const KEY = { swatch: 14, row: 19, column: 104, before: 8 };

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

function labelledToken(token: TokenStyle, text: string, box: Box, frame: Frame): Mark[] {
  const style: TextStyle = {
    bold: true,
    size: box.width * Math.min(0.55, 1.3 / text.length),
    tone: ['ink', 'muted'].includes(tokenFill(token)) ? 'paper' : 'ink',
    strike: token.out,
  };
  return [...tokenMarks(token, box), ...textIn(box, text, style, frame)];
}

function swatchMarks(entry: KeyEntry, box: Box, frame: Frame): Mark[] {
  if ('ground' in entry) return groundMarks(entry.ground, box);
  if ('token' in entry) return labelledToken(entry.token, entry.label, box, frame);
  return [lineMark(entry.line, { x: box.x + 2, y: box.y + box.height / 2, width: box.width - 4, height: 0 })];
}

function keyMarks(entry: KeyEntry, x: number, y: number, frame: Frame): Mark[] {
  const marks = swatchMarks(entry, { x, y, width: KEY.swatch, height: KEY.swatch }, frame);
  const name = paragraph(entry.name, { ...frame, width: KEY.column - KEY.swatch - 4 }, { size: 7.5 }, 'left');
  drawStrips(name, x + KEY.swatch + 4, y + (KEY.swatch - heightOf(name)) / 2, marks);
  return marks;
}

function boardMarks(board: Board, place: (box: Box) => Box, frame: Frame): Mark[] {
  const standing = spreadTokens(board).map(({ x, y, size, ...token }) => ({
    ...token,
    box: place({ x: x - size / 2, y: y - size / 2, width: size, height: size }),
  }));
  const taken = standing.map(({ box }) => box);
  const ground = board.places.flatMap((each) => groundMarks(each.ground, place(each)));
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
  const lines = board.lines.map(({ look, x1, y1, x2, y2 }) =>
    lineMark(look, place({ x: x1, y: y1, width: x2 - x1, height: y2 - y1 })),
  );
  const tokens = standing.flatMap(({ box, label, count, ...token }) =>
    labelledToken(token, count ? `${label}·${count}` : label, box, frame),
  );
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

/** As large as the space allows, over its key. */
export function boardStrip({ board }: BlockOf<'board'>, frame: Frame): Strip {
  const edge = board.ruler ? RULER : 0;
  const scale = Math.min((frame.width - edge) / board.width, (frame.height * 0.58 - edge) / board.height);
  const [width, height] = [board.width * scale, board.height * scale];
  // Paper does not show what is out of sight, so the key is made without the places.
  const key = keyOf({ ...board, places: [] });
  const inARow = Math.max(1, Math.floor(frame.width / KEY.column));
  return {
    height: height + edge + KEY.before + Math.ceil(key.length / inARow) * KEY.row,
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
        ...key.flatMap((entry, at) =>
          keyMarks(
            entry,
            frameLeft + (at % inARow) * KEY.column,
            top + height + KEY.before + Math.floor(at / inARow) * KEY.row,
            frame,
          ),
        ),
      );
    },
  };
}
