import { formatAmount, MONEY } from '#shared/currency.ts';
import type { Id } from '#shared/fields.ts';
import { PARTY } from '#shared/ledger.ts';
import type { Fight, Figure } from '#main/rules/encounter/fight.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { post } from '../ledger/ledger.ts';
import { currencyOf } from '../ruleset.ts';
import { markCharacter } from './character-marks.ts';
import { fightRulesOf } from './encounters.ts';
import { readOrigin } from './origin.ts';
import { passagesBy, type Cause, type Passage } from './passages.ts';
import { markSupport } from './support.ts';
import { markVehicle } from './vehicle-marks.ts';

function markLoot(file: CampaignFile, amount: number, { reason, sessionId }: Cause): string[] {
  if (amount <= 0) return [];
  post(file, {
    holderId: PARTY,
    currency: MONEY,
    amount,
    kind: 'award',
    reason: `Loot: ${reason}`,
    sessionId,
  });
  return [`gains ${formatAmount(currencyOf(file, MONEY), amount)} in loot`];
}

export interface Marks {
  name: string;
  marks: string[];
}

/** Marks each character's and each vehicle's sheet once. Returns what changed, under the last figure that they were. */
export function markSheets(file: CampaignFile, fight: Fight, cause: Cause): Marks[] {
  const rules = fightRulesOf(file);
  const people = passagesBy(rules, fight, 'characterId');
  const machines = passagesBy(rules, fight, 'vehicleId');
  function markOnce(
    figure: Figure,
    id: Id | null,
    all: Map<Id, Passage[]>,
    mark: typeof markCharacter,
  ): string[] {
    if (id === null) return [];
    const passages = all.get(id) ?? [];
    return passages.at(-1)?.figure === figure ? mark(file, id, passages, cause) : [];
  }
  return fight.figures.flatMap((figure) => {
    const { characterId, vehicleId } = readOrigin(figure.origin);
    const marks = [
      ...markOnce(figure, characterId, people, markCharacter),
      ...markOnce(figure, vehicleId, machines, markVehicle),
    ];
    return marks.length > 0 ? [{ name: figure.name, marks }] : [];
  });
}

/** Writes wounds, ammunition, damage, spent points, calls for support and loot in the books. Returns what changed. */
export function leaveMarks(file: CampaignFile, fightId: Id, fight: Fight, cause: Cause): Marks[] {
  return [
    ...markSheets(file, fight, cause),
    { name: 'Support', marks: markSupport(file, fight, { fightId, sessionId: cause.sessionId }) },
    { name: 'Party purse', marks: markLoot(file, fightRulesOf(file).loot?.(fight) ?? 0, cause) },
  ].filter(({ marks }) => marks.length > 0);
}
