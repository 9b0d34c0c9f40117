import { hash } from 'node:crypto';
import { z } from 'zod';
import { Refusal } from '#shared/refusal.ts';
import { setting } from '#main/campaign/settings/setting.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { faceFrom, type Face } from './faces.ts';

const MOST_BYTES = 50_000_000;

/** The fonts in use. Their bytes are kept outside history, as pictures are. */
export const addedFonts = setting(
  'fonts',
  z.array(z.object({ hash: z.string(), name: z.string() })).default([]),
);

/** Refuses whatever could not be printed with, so that a bad font never spoils a later print. */
function printableFace(bytes: Uint8Array): Face {
  if (bytes.length > MOST_BYTES) throw new Refusal('That font is larger than the limit of 50 MB.');
  try {
    const face = faceFrom(bytes);
    const { font } = face;
    const subset = font.createSubset();
    const sample = font.characterSet.filter((_, index) => index % 50 === 0);
    for (const glyph of font.layout(String.fromCodePoint(...sample)).glyphs) subset.includeGlyph(glyph);
    subset.encode();
    const outlined =
      ('glyf' in font || 'CFF ' in font) && !('CBDT' in font || 'sbix' in font || 'COLR' in font);
    if (outlined && font.type === 'TTF') return face;
  } catch {
    // The parser's own message would mean nothing to a GM.
  }
  throw new Refusal(
    'Muster cannot print with that file. Choose a one-colour TrueType or OpenType font (.ttf, .otf or .ttc).',
  );
}

export function storeFont(file: CampaignFile, bytes: Uint8Array): { hash: string; name: string } {
  const name = printableFace(bytes).font.fullName ?? 'Font';
  const key = hash('sha256', bytes).slice(0, 32);
  file.run('INSERT OR IGNORE INTO _fonts VALUES (?, ?)', key, bytes);
  return { hash: key, name };
}

function loadFaces(file: CampaignFile): Face[] {
  return addedFonts.get(file).flatMap((font) => {
    const stored = file.get<{ bytes: Uint8Array }>('SELECT bytes FROM _fonts WHERE hash = ?', font.hash);
    return stored ? [faceFrom(stored.bytes)] : [];
  });
}

export function addedFaces(file: CampaignFile): Face[] {
  return file.remember(loadFaces);
}
