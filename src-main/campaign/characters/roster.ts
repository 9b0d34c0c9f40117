import type { Character, Status } from '#shared/characters.ts';
import type { Id } from '#shared/fields.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { rulesOf } from '../ruleset.ts';
import { statusOf } from './conditions.ts';

export interface RosterLine extends Pick<
  Character,
  'id' | 'name' | 'kind' | 'groupName' | 'portrait' | 'playerId' | 'leaderId'
> {
  draft: boolean;
  status: Status;
  template: string | null;
  player: string | null;
}

/** Every character in brief. It reads no build and no story, so that it stays quick with thousands. */
export function rosterOf(file: CampaignFile, kind?: Character['kind']): RosterLine[] {
  const { templates } = rulesOf(file).content;
  const rows = file.all<Omit<RosterLine, 'draft' | 'status'> & { draft: number }>(
    `SELECT c.id, c.name, c.kind, c.groupName, c.portrait, c.playerId, c.leaderId, c.draft,
            c.build ->> 'templateId' AS template, p.name AS player
     FROM characters c LEFT JOIN players p ON p.id = c.playerId AND NOT p.deleted
     WHERE NOT c.deleted AND c.kind = coalesce(?, c.kind) ORDER BY c.id`,
    kind ?? null,
  );
  return rows.map((row) => ({
    ...row,
    draft: row.draft === 1,
    status: statusOf(file, row.id),
    template: templates.get(row.template ?? '')?.name ?? null,
  }));
}

export function followersOf(file: CampaignFile, leaderId: Id): { id: Id; name: string }[] {
  return file.all('SELECT id, name FROM characters WHERE leaderId = ? AND NOT deleted ORDER BY id', leaderId);
}
