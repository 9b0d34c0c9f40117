import { readFileSync } from 'node:fs';
import { create, type Font } from 'fontkit';
import { packagePath } from '#main/files/resources.ts';
import type { TextStyle } from '../layout/blocks.ts';
import { FONT_COPY, FONT_FILES, FONT_SOURCE } from './files.ts';

export interface Face {
  font: Font;
  bytes: Uint8Array;
  bold: boolean;
}

export type FaceName = keyof typeof FONT_FILES;

const FOLDER = import.meta.url.endsWith('.ts') ? FONT_SOURCE : FONT_COPY;

/** Throws if the bytes are not a font. Of a collection, it takes the first. */
export function faceFrom(bytes: Uint8Array): Face {
  const parsed = create(bytes);
  const font = 'fonts' in parsed ? parsed.fonts[0] : parsed;
  if (!font) throw new Error('The font collection is empty.');
  return { font, bytes, bold: font['OS/2'].usWeightClass >= 600 };
}

const loaded = new Map<FaceName, Face>();

/** Read on first use, as most campaigns never need the large ones. */
export function builtInFace(name: FaceName): Face {
  const face = loaded.get(name) ?? faceFrom(readFileSync(packagePath(`${FOLDER}/${FONT_FILES[name]}`)));
  loaded.set(name, face);
  return face;
}

/** The face that a style asks for. */
export function faceNameFor({ family, bold, italic }: TextStyle): FaceName {
  if (family === 'display') return 'display';
  if (family === 'mono') return bold ? 'monoBold' : 'mono';
  if (italic) return bold ? 'sansBoldItalic' : 'sansItalic';
  return bold ? 'sansBold' : 'sans';
}
