import type { Character } from '#shared/characters.ts';
import type { Id } from '#shared/fields.ts';
import { sumOf } from '#shared/numbers.ts';
import { listed } from '#shared/wording.ts';
import { withAdvance } from '#main/rules/ratings.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { advancesOf, personOf } from '../characters/person.ts';
import { amend, ledger, post, standingAmount } from '../ledger/ledger.ts';
import { rulesOf } from '../ruleset.ts';
import { sessionNumberOf } from '../sessions/sessions.ts';
import { endings, placeOf, type EndingRecord } from './endings.ts';

/** A session's number, and a place in it. */
interface Moment {
  number: number;
  place: Id;
}

/** A refill that is not what it should be. */
interface Stale {
  endingId: Id;
  character: Character;
  currency: string;
  due: number;
}

const isBy = (fact: Moment, { number, place }: Moment): boolean =>
  fact.number < number || (fact.number === number && fact.place <= place);

/** The award or the ending that each share and refill comes from, whose place it has whenever it was written. */
function causesOf(file: CampaignFile): Map<Id, Id> {
  const rows = file.all<{ ledgerId: Id; place: Id }>(
    `SELECT value ->> 'ledgerId' AS ledgerId, ${placeOf('awards.id')} AS place
     FROM awards, json_each(shares)
     UNION ALL SELECT value ->> 'ledgerId', endings.id FROM endings, json_each(refills)`,
  );
  return new Map(rows.map(({ ledgerId, place }) => [ledgerId, place]));
}

/** A correction has the place, and here the id, of the row that it cites. */
function entriesOf(
  file: CampaignFile,
  holderId: Id,
  currency: string,
): (Moment & { id: Id; amount: number })[] {
  const first = 'coalesce(citesId, ledger.id)';
  const causes = file.remember(causesOf);
  return file
    .all<Moment & { id: Id; amount: number }>(
      `SELECT ${first} AS id, amount, ${sessionNumberOf('ledger')} AS number, ${placeOf(first)} AS place
       FROM ledger WHERE holderId = ? AND currency = ?`,
      holderId,
      currency,
    )
    .map((row) => ({ ...row, place: causes.get(row.id) ?? row.place }));
}

function momentsIn(file: CampaignFile, table: string, condition: string, id: Id): (Moment & { id: Id })[] {
  return file.all(
    `SELECT id, ${sessionNumberOf(table)} AS number, ${placeOf(`${table}.id`)} AS place
     FROM ${table} WHERE ${condition} ORDER BY number, id`,
    id,
  );
}

function refillsByEnding(file: CampaignFile): Map<Id, EndingRecord['refills']> {
  return new Map(endings.all(file).map(({ id, refills }) => [id, refills]));
}

/** Goes through the endings that a character survived, in order, since each refill counts towards the next. */
function staleFor(file: CampaignFile, character: Character): Stale[] {
  const person = personOf(file, character);
  const bought = new Map(
    momentsIn(file, 'advances', 'characterId = ?', character.id).map((at) => [at.id, at]),
  );
  const entries = new Map<string, ReturnType<typeof entriesOf>>();
  const survived = momentsIn(file, 'endings', '? IN (SELECT value FROM json_each(survivors))', character.id);
  return survived.flatMap((ending) => {
    const build = advancesOf(file, character.id)
      .filter(({ id }) => isBy(bought.get(id) ?? ending, ending))
      .reduce(withAdvance, character.rebuilding?.build ?? character.build);
    const refills = file.remember(refillsByEnding).get(ending.id) ?? [];
    const full = rulesOf(file).awards?.refill?.({ ...person, build }) ?? {};
    return Object.entries(full).flatMap(([currency, level]) => {
      const rows = entries.get(currency) ?? entriesOf(file, character.id, currency);
      const given = refills.find((each) => each.characterId === character.id && each.currency === currency);
      const before = rows.filter((row) => row.id !== given?.ledgerId && isBy(row, ending));
      const due = Math.max(0, level - sumOf(before, ({ amount }) => amount));
      const amount = due - (given?.amount ?? 0);
      entries.set(currency, amount === 0 ? rows : [...rows, { ...ending, amount }]);
      return amount === 0 ? [] : [{ endingId: ending.id, character, currency, due }];
    });
  });
}

function staleRefills(file: CampaignFile): Stale[] {
  if (!rulesOf(file).awards?.refill) return [];
  return characters
    .where(file, 'id IN (SELECT value FROM endings, json_each(survivors)) ORDER BY id')
    .flatMap((character) => staleFor(file, character));
}

/** It goes by the difference alone, so that a correction by hand survives. */
function settle(file: CampaignFile, { endingId, character, currency, due }: Stale, reason: string): void {
  const { refills, sessionId } = endings.get(file, endingId);
  const given = refills.find((each) => each.characterId === character.id && each.currency === currency);
  const refill = { currency, amount: due, kind: 'adjustment', reason: 'Refilled after the mission' } as const;
  const row = given
    ? ledger.get(file, given.ledgerId)
    : post(file, { ...refill, holderId: character.id, sessionId });
  if (given)
    amend(file, row, { amount: standingAmount(file, row) + due - given.amount, kind: 'correction', reason });
  const settled = { characterId: character.id, currency, ledgerId: row.id, amount: due };
  endings.update(file, endingId, { refills: [...refills.filter((each) => each !== given), settled] });
}

/** Has every ending bring its survivors' tokens to full at its moment. Returns a sentence on whose moved. */
export function settleRefills(file: CampaignFile, reason: string): string[] {
  const stale = file.remember(staleRefills);
  for (const each of stale) settle(file, each, reason);
  const names = [...new Set(stale.map(({ character }) => character.name))];
  return names.length > 0 ? [`The refill at the end of a mission follows, for ${listed(names)}.`] : [];
}
