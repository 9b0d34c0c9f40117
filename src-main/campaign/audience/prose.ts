import { parseProse, type Reader } from '#shared/markdown/parse.ts';
import type { Prose } from '#shared/markdown/tree.ts';
import { foldName } from '#shared/names.ts';
import type { Audience } from '#shared/records.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters, players } from '../characters/characters.ts';
import { linkFor, linkForGm } from './links.ts';

/**
 * Whether `[!for Name]` means this character: by their name, their player's, or one word of either.
 * A word that would fit someone else's character too means nobody.
 */
function answersTo(file: CampaignFile, characterId: number, name: string): boolean {
  const wanted = foldName(name);
  const cast = characters.where(file, `kind = 'pc' OR id = ?`, characterId).map(({ id, name, playerId }) => {
    const player = players.find(file, playerId);
    return { id, person: playerId ?? id, names: [name, player?.name ?? name].map(foldName) };
  });
  const exact = cast.filter(({ names }) => names.includes(wanted));
  const meant =
    exact.length > 0
      ? exact
      : cast.filter(({ names }) => names.some((each) => each.split(' ').includes(wanted)));
  return meant.some(({ id }) => id === characterId) && new Set(meant.map(({ person }) => person)).size === 1;
}

function readerFor(file: CampaignFile, audience: Audience | 'gm'): Reader {
  return {
    isGm: audience === 'gm',
    answersTo: (name) => typeof audience === 'number' && answersTo(file, audience, name),
    follow: (link) => (audience === 'gm' ? linkForGm(file, link) : linkFor(file, audience, link)),
  };
}

/** Markdown as a tree, with its links resolved. For players, secrets are gone; for the GM they are marked. */
export function proseFor(file: CampaignFile, audience: Audience | 'gm', text: string): Prose {
  return text === '' ? [] : parseProse(text, readerFor(file, audience));
}
