import type { Audience } from '#shared/records.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { rulesOf } from '../ruleset.ts';
import { lineFor } from './links.ts';
import { noteOpenMark } from './open-marks.ts';
import { proseFor } from './prose.ts';
import type { View } from './view.ts';
import { views } from './views.ts';

declare const cleared: unique symbol;

type Views = typeof views;
export type ViewKind = keyof Views;
type RowOf<Kind extends ViewKind> = Parameters<Views[Kind]['fields']>[0];

/** A record as players may see it. Only this file makes one, and player-facing outputs accept nothing else. */
export type PlayerView<Kind extends ViewKind> = ReturnType<Views[Kind]['fields']> & {
  readonly [cleared]: Kind;
};

function viewOf<Kind extends ViewKind>(kind: Kind): View<RowOf<Kind>, PlayerView<Kind>> {
  return views[kind] as unknown as View<RowOf<Kind>, PlayerView<Kind>>;
}

function withEachText(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === 'string') return change(value);
  if (Array.isArray(value)) return value.map((part) => withEachText(part, change));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withEachText(part, change)]));
}

/** For the one record that the GM chose to print or show, shared or not. The secrets within it still go. */
export function handOver<Kind extends ViewKind>(
  file: CampaignFile,
  audience: Audience,
  kind: Kind,
  record: RowOf<Kind>,
): PlayerView<Kind> {
  const line = (text: string): string => lineFor(file, audience, noteOpenMark(record, text));
  return viewOf(kind).fields(record, {
    file,
    audience,
    line,
    lines: (value) => withEachText(value, line) as typeof value,
    prose: (text) => proseFor(file, audience, noteOpenMark(record, text)),
  });
}

/** The game's own words, which the GM may have rewritten. */
export function gameForPlayers(file: CampaignFile): PlayerView<'game'> {
  return handOver(file, 'party', 'game', rulesOf(file));
}

/** What the party, or one character's player, may see of a record. Null if they may not know of it. */
export function viewFor<Kind extends ViewKind>(
  file: CampaignFile,
  audience: Audience,
  kind: Kind,
  record: RowOf<Kind>,
): PlayerView<Kind> | null {
  const { deleted } = record as { deleted?: boolean };
  return !deleted && viewOf(kind).isKnown(record, audience) ? handOver(file, audience, kind, record) : null;
}
