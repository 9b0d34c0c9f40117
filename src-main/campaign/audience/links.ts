import { replaceLinks } from '#shared/markdown/links.ts';
import { withoutSecrets } from '#shared/markdown/parse.ts';
import { inlineText, type Inline } from '#shared/markdown/tree.ts';
import { linkWording, type LinkParts } from '#shared/markdown/wiki-links.ts';
import type { Audience } from '#shared/records.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { nameKey, reach, readingsOf, resolveLink, type Reached } from '../search/resolve.ts';
import { wordsOf } from '../search/words.ts';

export function linkForGm(file: CampaignFile, link: LinkParts): Inline {
  const found = resolveLink(file, link.target);
  const to = found && !found.deleted ? found.ref : null;
  return { type: 'wikiLink', value: linkWording(link), target: link.target, to };
}

/** A label that only repeats the target, as other programs write one, is not the GM's own wording. */
export function ownLabel({ label }: LinkParts, { name }: Pick<Reached, 'name'>): string | null {
  const repeats = label !== null && readingsOf(label).some((each) => nameKey(each.name) === nameKey(name));
  return repeats ? null : label;
}

/** Words that tell nobody which name they come from. The `s` is a possessive's. */
const LITTLE_WORDS = new Set('a an and at by for from in of on or s the to with'.split(' '));

/** Whether a link to something hidden would say one of its names, or a word of one. */
export function saysName(link: LinkParts, names: string[]): boolean {
  if (link.label === null) return true;
  const label = wordsOf(link.label);
  const telling = new Set(label.split(' ').filter((word) => word && !LITTLE_WORDS.has(word)));
  return names
    .flatMap((name) => [name, withoutSecrets(name)])
    .map((name) => wordsOf(nameKey(name)))
    .some((name) => ` ${label} `.includes(` ${name} `) || name.split(' ').some((word) => telling.has(word)));
}

/**
 * A link as players see it. It leads somewhere only by a name that they know for its target: an alias or a label is
 * just words, or following it would tell them whose it is. Null when those words are its label.
 */
export function linkFor(file: CampaignFile, audience: Audience, link: LinkParts): Inline | null {
  const reached = reach(file, link.target);
  if (!reached) {
    if (link.embed) return { type: 'text', value: '' };
    if (link.label !== null) return null;
    const { name = '', anchors = [] } = readingsOf(link.target).at(-1) ?? {};
    return { type: 'text', value: name || (anchors[0] ?? '') };
  }
  const { ref, names, aliases, isKnownTo } = reached.record;
  if (!isKnownTo(audience)) return saysName(link, [ref.name, ...names]) ? { type: 'redaction' } : null;

  const label = ownLabel(link, reached);
  const name = [...names, ref.name].find((each) =>
    [each, withoutSecrets(each)].some((form) => nameKey(form) === nameKey(label ?? reached.name)),
  );
  if (name === undefined) return null;
  // As it was typed, unless that holds more than the name: a folder, or a secret part of it.
  const open = withoutSecrets(name);
  const typed = linkWording(link);
  const value = typed.toLowerCase() === open.toLowerCase() ? typed : open;
  if (name !== ref.name && aliases.includes(name)) return { type: 'text', value };
  return { type: 'wikiLink', value, target: open, to: { ...ref, name: open } };
}

/** A name or another field that is not Markdown, as players may see it. A link in it is words or a bar. */
export function lineFor(file: CampaignFile, audience: Audience, text: string): string {
  const open = withoutSecrets(text);
  if (!open.includes('[')) return open;
  return replaceLinks(open, (link) => {
    if (link.spelling !== 'wiki' && !resolveLink(file, link.target)) return null;
    const shown = linkFor(file, audience, link);
    return shown ? inlineText([shown]) : (link.label ?? '');
  });
}
