import { fightRecordSchema, fightStepSchema, type FightRecord, type FightStep } from '#shared/encounters.ts';
import type { Id } from '#shared/fields.ts';
import type { FightLine } from '#shared/fight.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Fight } from '#main/rules/encounter/fight.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { campaignGame } from '../settings/setting.ts';
import { encounters } from './encounters.ts';
import { unpack } from './packing.ts';
import { withSupport } from './support.ts';

export const fights = table('fights', 'fight', fightRecordSchema);
/** Playing only adds rows, so a step costs the history next to nothing. */
export const fightSteps = table('fight_steps', 'step of a fight', fightStepSchema);

const logs = fightStepSchema.pick({ id: true, lines: true });

/** The fight under way in an encounter, if there is one. */
export function fightUnderWay(file: CampaignFile, encounterId: Id): FightRecord | undefined {
  return fights.where(file, 'encounterId = ? AND result IS NULL', encounterId)[0];
}

export function runningFight(file: CampaignFile, encounterId: Id): FightRecord {
  const { name } = encounters.get(file, encounterId);
  const record = fightUnderWay(file, encounterId);
  if (!record) throw new Refusal(`No fight is under way in ${name}. Start it first.`);
  return record;
}

const LATEST = 'encounterId = ? ORDER BY id DESC LIMIT 1';

/** The fight under way, or else the last one played. */
export function latestFight(file: CampaignFile, encounterId: Id): FightRecord | undefined {
  return fights.where(file, LATEST, encounterId)[0];
}

/** The same fight's result alone, which a long list reads much more quickly. */
export function latestResult(file: CampaignFile, encounterId: Id): Pick<FightRecord, 'result'> | undefined {
  return file.get(`SELECT result FROM fights WHERE NOT deleted AND ${LATEST}`, encounterId);
}

/** How a fight stands now, or stood before that step. The copy is the caller's to play on. */
export function stateOf(
  file: CampaignFile,
  { id, encounterId, result }: FightRecord,
  before: Id = Number.MAX_SAFE_INTEGER,
): Fight {
  const [step] = fightSteps.where(file, 'fightId = ? AND id < ? ORDER BY id DESC LIMIT 1', id, before);
  const fight = unpack(step?.state ?? '', campaignGame.get(file));
  return result === null ? withSupport(file, fight, encounters.get(file, encounterId)) : fight;
}

/** Changes whenever the fight does: going back shortens a step's log, and anything else adds a step. */
export function positionOf(file: CampaignFile, { id }: FightRecord): string {
  const sql = `SELECT id || ':' || length(lines) AS position FROM fight_steps WHERE fightId = ? AND NOT deleted ORDER BY id DESC LIMIT 1`;
  return file.get<{ position: string }>(sql, id)?.position ?? '';
}

export function isAnswer({ kind }: FightLine): boolean {
  return kind === 'choice' || kind === 'roll';
}

export interface LoggedLine extends FightLine {
  stepId: Id;
  /** Which of its step's answers it is, from 0. Null for a line that answered no question. */
  answer: number | null;
}

/** The last `most` lines of a fight's log, oldest first. */
export function logOfFight(file: CampaignFile, fightId: Id, most: number): LoggedLine[] {
  const steps: Pick<FightStep, 'id' | 'lines'>[] = file
    .all<{ id: Id; lines: string }>(
      'SELECT id, lines FROM fight_steps WHERE fightId = ? AND NOT deleted ORDER BY id DESC LIMIT ?',
      fightId,
      most,
    )
    .map(({ id, lines }) => logs.parse({ id, lines: JSON.parse(lines) as unknown }));
  return steps
    .reverse()
    .flatMap(({ id, lines }) => {
      let answers = 0;
      return lines.map((line) => ({ ...line, stepId: id, answer: isAnswer(line) ? answers++ : null }));
    })
    .slice(-most);
}
