import { buildTree, type Piece } from './build-tree.ts';
import { targetAt } from './links.ts';
import { BLOT } from './marks/secret.ts';
import { replaceSecrets, secretLabel, type Secret } from './secrets.ts';
import { BAR, inlineText, plainText, type Inline, type Prose } from './tree.ts';
import { pictureIn, replaceWikiLinks, type LinkParts } from './wiki-links.ts';

/** Who is reading, and so what a text shows. */
export interface Reader {
  isGm: boolean;
  /** Whether a `> [!for Name]` block is addressed to this reader. */
  answersTo(name: string): boolean;
  /** What a link shows. Null leaves its label, as words that lead nowhere. */
  follow(link: LinkParts): Inline | null;
}

/** Secrets and links wait outside the parser, and a numbered slot of private-use characters keeps their place. */
const SLOT = /\uf8f0(\d+)\uf8f1/;
const SLOTS = new RegExp(SLOT, 'g');
/** A typed slot could repeat a long secret any number of times. */
const TYPED_SLOT = /\uf8f0|&#(?:x0*f8f0|0*63728);/gi;
/** Secrets within secrets are read this deep. */
const DEEPEST = 4;

function textOf(piece: Piece): string {
  return piece.type === 'blocks' ? plainText(piece.blocks) : inlineText([piece]);
}

function text(value: string): Inline {
  return { type: 'text', value };
}

function secretPiece(secret: Secret, reader: Reader, depth: number): Piece | null {
  if (secret.kind === 'revealed') return null;
  if (!reader.isGm) {
    if (secret.kind === 'redaction') return { type: 'redaction' };
    const addressed = secret.kind === 'for' && depth < DEEPEST && secret.names.some(reader.answersTo);
    return addressed ? { type: 'blocks', blocks: parse(secret.inner, reader, depth + 1) } : null;
  }
  const label = secretLabel(secret);
  if (depth === DEEPEST) return { type: 'secret', label, children: [text(secret.inner)] };
  const children = parse(secret.inner, reader, depth + 1);
  const [only] = children;
  return !secret.block && children.length === 1 && only?.type === 'paragraph'
    ? { type: 'secret', label, children: only.children }
    : { type: 'blocks', blocks: [{ type: 'secretBlock', label, children }] };
}

function linkPiece(link: LinkParts, reader: Reader): Inline {
  const picture = pictureIn(link);
  return picture ? { type: 'picture', ...picture } : (reader.follow(link) ?? text(link.label ?? ''));
}

function isSecret(node: Inline): boolean {
  return node.type === 'secret' || ('children' in node && node.children.some(isSecret));
}

function parse(source: string, reader: Reader, depth: number): Prose {
  const waiting: Piece[] = [];
  const slot = (piece: Piece | null): string => (piece ? `\uf8f0${waiting.push(piece) - 1}\uf8f1` : '');
  const pieceIn = (number: string): Piece => waiting[Number(number)] ?? text('');
  const plain = (value: string): string => value.replace(SLOTS, (_, at: string) => textOf(pieceIn(at)));
  const pieces = (value: string): Piece[] =>
    value && !SLOT.test(value)
      ? [text(value)]
      : value.split(SLOT).flatMap((part, at) => (at % 2 === 1 ? [pieceIn(part)] : part ? [text(part)] : []));

  const open = replaceSecrets(source, (secret) => slot(secretPiece(secret, reader, depth)));
  const linked = replaceWikiLinks(open, ({ embed, target, label }) =>
    slot(linkPiece({ embed, target: plain(target), label: label && plain(label) }, reader)),
  );
  function local(address: string, children: Inline[]): Inline[] {
    const target = targetAt(plain(address));
    const shown = target && reader.follow({ embed: false, target, label: inlineText(children) || null });
    // Words that lead nowhere, or that hold a secret, keep their own marks.
    const isKept = !shown || (shown.type === 'wikiLink' && (!shown.to || children.some(isSecret)));
    return isKept ? children : [shown];
  }
  return buildTree(linked, { pieces, plain, local });
}

/** Each link and name is looked up once, however often a text repeats it. */
function remembering(reader: Reader): Reader {
  const [links, names] = [new Map<string, Inline | null>(), new Map<string, boolean>()];
  return {
    ...reader,
    answersTo(name) {
      if (!names.has(name)) names.set(name, reader.answersTo(name));
      return names.get(name) ?? false;
    },
    follow(link) {
      const key = JSON.stringify(link);
      if (!links.has(key)) links.set(key, reader.follow(link));
      return links.get(key) ?? null;
    },
  };
}

/** Markdown as one reader may see it. What a player may not read is cut before the parser sees it. */
export function parseProse(source: string, reader: Reader): Prose {
  return parse(source.replace(TYPED_SLOT, '\ufffd'), remembering(reader), 0);
}

/** A name or another field that is not Markdown, as players may see it. No gap shows where a secret's lines were. */
export function withoutSecrets(source: string): string {
  const kept: string[] = [];
  let isGap = false;
  for (const line of replaceSecrets(source, ({ kind }) => (kind === 'redaction' ? BAR : BLOT)).split('\n')) {
    const open = line.replaceAll(BLOT, '');
    isGap = !open.trim() && (open !== line || (isGap && !kept.at(-1)?.trim()));
    if (!isGap) kept.push(open === line ? line : open.trimEnd());
  }
  return kept.join('\n').trim();
}
