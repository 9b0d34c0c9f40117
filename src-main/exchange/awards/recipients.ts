import type { Character } from '#shared/characters.ts';
import { PARTY } from '#shared/ledger.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Session } from '#shared/sessions.ts';
import { characters, players } from '#main/campaign/characters/characters.ts';
import { rosterOf, statusAfter } from '#main/campaign/sessions/roster.ts';
import { sessions } from '#main/campaign/sessions/sessions.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { nameFinder, plainName, type ImportJob } from '../importer.ts';

export interface Holder {
  id: number;
  name: string;
}

export const PURSE: Holder = { id: PARTY, name: 'the party' };

/** Everyone who can have been given an award, also while they are being rebuilt. Player characters come last. */
function finished(file: CampaignFile): Character[] {
  return characters.where(file, `NOT draft OR rebuilding IS NOT NULL ORDER BY kind = 'pc', id`);
}

export function partyEver(file: CampaignFile): Character[] {
  return finished(file).filter(({ kind }) => kind === 'pc');
}

/**
 * The party as it was at a session, or with none at the first. If nobody had joined by then, the characters were
 * entered after their sessions, and it is all of them who had not left play.
 */
export function everyoneAt(file: CampaignFile, session: Session | undefined): Holder[] {
  const at = session ?? sessions.where(file, `state <> 'planned' ORDER BY number LIMIT 1`)[0];
  const seated = at
    ? rosterOf(file, at).filter(({ kind, presence }) => kind === 'pc' && presence !== 'out')
    : [];
  if (seated.length > 0) return seated;
  const before = (session?.number ?? 1) - 1;
  return partyEver(file).filter(({ id }) => statusAfter(file, id, before) === 'active');
}

/** Finds who is meant by a name, a first name or a player's name, and asks about any other, or a blank. */
export function holderFinder(job: ImportJob): (name: string) => Holder | 'everyone' {
  const all = finished(job.file);
  const pcs = all.filter(({ kind }) => kind === 'pc');
  const called = nameFinder(all);
  const playerNames = new Map(players.all(job.file).map(({ id, name }) => [id, name]));
  const options = [
    { id: 'nobody', name: 'Choose…' },
    { id: 'everyone', name: 'Everyone' },
    { id: 'purse', name: 'The party purse' },
    ...pcs.map(({ id, name }) => ({ id: String(id), name })),
  ];
  return (name) => {
    const known = called(name);
    if (known) return known;
    const plain = plainName(name);
    const near = pcs.filter(
      (each) =>
        plainName(each.name).split(' ').includes(plain) ||
        plainName(playerNames.get(each.playerId ?? 0) ?? '?') === plain,
    );
    const group = /^(the )?(party|party purse|purse)$/.test(plain)
      ? 'purse'
      : /^(all|everyone|everybody|each)$/.test(plain)
        ? 'everyone'
        : 'nobody';
    const answer = job.ask({
      id: `who:${plain}`,
      topic: 'Who is meant',
      label: name || 'No name',
      options,
      answer: near.length === 1 ? String(near[0]?.id) : group,
    });
    if (answer === 'everyone') return answer;
    const holder = answer === 'purse' ? PURSE : pcs.find(({ id }) => String(id) === answer);
    if (holder) return holder;
    throw new Refusal(
      name
        ? `There is no character called "${name}". Import the characters first, or say who is meant.`
        : 'This award has no name. Say who is meant.',
    );
  };
}
