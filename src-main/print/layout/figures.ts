import { clamp } from '#shared/numbers.ts';
import type { BlockOf, TextStyle } from './blocks.ts';
import type { Bounds, Mark } from './marks.ts';
import { indentFor, lineHeight, paragraph } from './paragraph.ts';
import { drawStrips, heightOf, SLACK, take, type Frame, type Strip } from './strips.ts';
import { BODY_SIZE, naturalWidth, wordsOf } from './words.ts';

export function ruleStrip({ weight = 0.8, tone = 'ink' }: Partial<BlockOf<'rule'>>, { width }: Frame): Strip {
  return {
    height: weight,
    gap: 0,
    draw: (x, y, marks) => marks.push({ kind: 'rect', tone, x, y, width, height: weight }),
  };
}

export function writingLines({ count, pitch = 16, spare }: BlockOf<'lines'>, frame: Frame): Strip[] {
  const rule = ruleStrip({ weight: 0.5, tone: 'hairline' }, frame);
  return Array.from({ length: count }, () => ({
    height: pitch,
    gap: 0,
    spare,
    draw: (x, y, marks) => rule.draw(x, y + pitch - rule.height, marks),
  }));
}

/** A picture with no size given is as large as it would be on screen. */
export const POINTS_PER_PIXEL = 0.75;

const WHOLE = { x: 0, y: 0, width: 1, height: 1 };
const PIN_SIZE = 17;

function pinMarks({ pins = [], crop = WHOLE }: BlockOf<'picture'>, bounds: Bounds, frame: Frame): Mark[] {
  const marks: Mark[] = [];
  for (const pin of pins) {
    const [across, down] = [(pin.x - crop.x) / crop.width, (pin.y - crop.y) / crop.height];
    if (Math.min(across, down) < -SLACK || Math.max(across, down) > 1 + SLACK) continue;
    const style = { size: 10, bold: true, tone: pin.hollow ? 'ink' : 'paper' } as const;
    const label = String(pin.number);
    const width = Math.max(PIN_SIZE, naturalWidth(wordsOf(label, style, frame)) + 5);
    const place = (share: number, room: number, size: number): number =>
      Math.max(0, Math.min(share * room - size / 2, room - size));
    const box = {
      x: bounds.x + place(across, bounds.width, width),
      y: bounds.y + place(down, bounds.height, PIN_SIZE),
      width,
      height: PIN_SIZE,
    };
    marks.push({ kind: 'rect', tone: pin.hollow ? 'paper' : 'ink', ...box });
    marks.push({ kind: 'rect', tone: style.tone, border: 1.2, ...box });
    const lines = paragraph(label, { ...frame, width }, style, 'center');
    drawStrips(lines, box.x, box.y + (PIN_SIZE - heightOf(lines)) / 2, marks);
  }
  return marks;
}

export function pictureStrip(block: BlockOf<'picture'>, frame: Frame): Strip {
  const { image, crop } = block;
  const own = image
    ? { width: image.width * (crop?.width ?? 1), height: image.height * (crop?.height ?? 1) }
    : { width: block.width ?? frame.width, height: block.height ?? frame.width };
  const scale = Math.min(
    (block.width ?? block.height) === undefined ? POINTS_PER_PIXEL : Infinity,
    Math.min(block.width ?? Infinity, frame.width) / own.width,
    // Unless a height is asked for, it leaves room for the heading that it may have to stay with.
    Math.min(block.height ?? frame.height * 0.85, frame.height) / own.height,
  );
  const [width, height] = [own.width * scale, own.height * scale];
  return {
    height,
    gap: 0,
    draw(left, y, marks) {
      const bounds = { x: left + indentFor(block.align, frame.width - width), y, width, height };
      marks.push(
        image
          ? { kind: 'picture', image, crop, marks: pinMarks(block, bounds, frame), ...bounds }
          : { kind: 'rect', tone: 'hairline', border: 0.7, ...bounds },
      );
    },
  };
}

const STAMP_TILT = 0.15;
const STAMP_STYLE: TextStyle = { family: 'display', size: 27, tone: 'alert', caps: true, tracking: 0.16 };

export function stampStrips({ text, align = 'right' }: BlockOf<'stamp'>, frame: Frame): Strip[] {
  const natural = naturalWidth(wordsOf(text, STAMP_STYLE, frame));
  if (natural === 0) return [];
  const scale = clamp((frame.width * 0.7) / natural, 0.3, 1);
  const style = { ...STAMP_STYLE, size: 27 * scale };
  const inner = { ...frame, width: Math.min(natural * scale + 1, frame.width * 0.72) };
  const lines = paragraph(text, inner, style, 'center');
  const box = { width: inner.width + 26 * scale, height: heightOf(lines) + 12 * scale };
  const [sin, cos] = [Math.sin(STAMP_TILT), Math.cos(STAMP_TILT)];
  const width = box.width * cos + box.height * sin;
  const height = box.width * sin + box.height * cos;
  // Words too many to stamp are still printed.
  if (width > frame.width || height > frame.height / 2) return paragraph(text, frame, style, align);
  const face: Mark[] = [
    { kind: 'rect', tone: 'alert', border: 2.4 * scale, x: -box.width / 2, y: -box.height / 2, ...box },
  ];
  drawStrips(lines, -inner.width / 2, -heightOf(lines) / 2, face);
  const indent = indentFor(align, frame.width - width);
  return [
    {
      height,
      gap: 0,
      draw: (x, y, marks) =>
        marks.push({ kind: 'turned', radians: STAMP_TILT, marks: face, x: x + indent, y, width, height }),
    },
  ];
}

const FIELD_PADDING = 2;

/** A field grows to show its value, up to half a page; a reader scrolls to the rest. */
export function fieldStrip({ name, label, value = '', lines = 1 }: BlockOf<'field'>, frame: Frame): Strip {
  const { width } = frame;
  const inner = { ...frame, width: width - 2 * FIELD_PADDING, style: { size: BODY_SIZE } };
  const shown = take(paragraph(value, inner), frame.height / 2, true).taken;
  const height = Math.max(lines * lineHeight(inner.style), heightOf(shown)) + FIELD_PADDING;
  const face: Mark[] = [];
  drawStrips(shown, FIELD_PADDING, FIELD_PADDING / 2, face);
  const multiline = lines > 1 || shown.length > 1;
  return {
    height,
    gap: 0,
    draw(x, y, marks) {
      marks.push({ kind: 'rect', tone: 'shade', x, y, width, height });
      marks.push({ kind: 'field', name, label, value, multiline, marks: face, x, y, width, height });
    },
  };
}

export function hiddenFieldStrip({ name, value }: BlockOf<'hiddenField'>): Strip {
  const field = { kind: 'field', name, label: '', value, multiline: false, width: 0, height: 0 } as const;
  return {
    height: 0,
    gap: 0,
    keepWithNext: true,
    draw: (x, y, marks) => marks.push({ ...field, x, y, marks: [] }),
  };
}
