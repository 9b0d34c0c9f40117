import type { CampaignFile } from '#main/store/campaign-file.ts';
import { STATUS, type Status } from '#shared/characters.ts';
import type { Id } from '#shared/fields.ts';
import { sessionNumberOf } from '../sessions/sessions.ts';
import { type TimelineEntry, timelineOf } from './timeline.ts';

/** Someone left play, came back, or was replaced. It is read from the books, and corrected there. */
interface Fate {
  kind: 'status' | 'replacement';
  id: Id;
  /** Of the session that it counts in. */
  number: number;
  characterId: Id;
  name: string;
}

const BECAME: Record<Status, string> = {
  active: 'returns to play',
  retired: 'retires',
  captured: 'is captured',
  dead: 'dies',
};

/** Of player characters, and of anyone else who was replaced. */
function fatesOf(file: CampaignFile): Fate[] {
  const statuses = file.all<Omit<Fate, 'kind'> & { level: Status }>(
    `SELECT condition_changes.id, ${sessionNumberOf('condition_changes')} AS number, characterId, name, level
     FROM condition_changes JOIN characters ON characters.id = characterId
     WHERE track = ? AND NOT condition_changes.deleted AND NOT characters.deleted
       AND (kind = 'pc' OR characterId IN (SELECT characterId FROM replacements))`,
    STATUS,
  );
  const replaced = file.all<Omit<Fate, 'kind'> & { fallen: string }>(
    `SELECT replacements.id, ${sessionNumberOf('replacements')} AS number, successorId AS characterId,
       successor.name, fallen.name AS fallen
     FROM replacements JOIN characters AS fallen ON fallen.id = replacements.characterId
     JOIN characters AS successor ON successor.id = successorId
     WHERE NOT handedBack AND NOT fallen.deleted AND NOT successor.deleted`,
  );
  return [
    ...statuses.map(({ level, name, ...row }): Fate => ({
      ...row,
      kind: 'status',
      name: `${name} ${BECAME[level]}`,
    })),
    ...replaced.map(({ fallen, name, ...row }): Fate => ({
      ...row,
      kind: 'replacement',
      name: `${name} replaces ${fallen}`,
    })),
  ].sort((a, b) => a.id - b.id);
}

/** The timeline, with what became of people right after the session that it happened in. */
export function timelineWithFates(file: CampaignFile): (TimelineEntry | Fate)[] {
  const fates = Map.groupBy(fatesOf(file), ({ number }) => number);
  return [
    ...(fates.get(0) ?? []),
    ...timelineOf(file).flatMap((entry) => [
      entry,
      ...((entry.kind === 'session' && fates.get(entry.number)) || []),
    ]),
  ];
}
