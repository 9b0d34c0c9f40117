import { readFileSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { Refusal } from '#shared/refusal.ts';

/** Each kind of file that `--out` writes, and how it starts. Muster's own files come before other JSON. */
const KINDS = [
  { name: 'a PDF', start: /^%PDF-/, ending: '.pdf' },
  { name: 'a ZIP file', start: /^PK\p{Cc}{2}/u, ending: '.zip' },
  { name: 'a PNG picture', start: /^.PNG\r\n/, ending: '.png' },
  { name: 'a JPEG picture', start: /^\xff\xd8\xff/, ending: '.jpg' },
  { name: 'a WebP picture', start: /^RIFF.{4}WEBP/s, ending: '.webp' },
  { name: 'a campaign’s export', start: /^\{\s*"format": ?"muster-campaign"/ },
  { name: 'a players’ export', start: /^\{\s*"format": ?"muster-players"/ },
  { name: 'a character file', start: /^\{\s*"format": ?"muster-character"/ },
  { name: 'a pack', start: /^\{\s*"format": ?"muster-pack"/ },
  { name: 'a call’s result', start: /^(\{\n {2}"|\[\n {2}\S|(\[\]|\{\}|null)\n$)/, ending: '.json' },
] as const;

export type FileKind = (typeof KINDS)[number]['name'];

export function kindOf(bytes: Uint8Array): FileKind | undefined {
  const head = Buffer.from(bytes.subarray(0, 100)).toString('latin1');
  return KINDS.find(({ start }) => start.test(head))?.name;
}

/** A slip such as `--out notes.md` must not cost the notes. A file's ending counts only if its contents say nothing. */
export function checkReplaceable(path: string, kind: FileKind | undefined): void {
  const there = statSync(path, { throwIfNoEntry: false });
  if (!there?.isFile() || there.size === 0) return;
  const found =
    kindOf(readFileSync(path)) ??
    KINDS.find((each) => 'ending' in each && each.ending === extname(path).toLowerCase())?.name;
  if (!found || found !== kind)
    throw new Refusal(`${path} is not ${kind ?? 'of that kind'}, so it was not replaced.`);
}
