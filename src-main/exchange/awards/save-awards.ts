import { formatAmount, type Currency } from '#shared/currency.ts';
import type { Id } from '#shared/fields.ts';
import type { LedgerRow } from '#shared/ledger.ts';
import { concealed } from '#shared/markdown/marking.ts';
import { sessionName, type Session } from '#shared/sessions.ts';
import { dotted } from '#shared/wording.ts';
import { holderName } from '#main/campaign/characters/characters.ts';
import { amend, ledger, post, standingAmount } from '#main/campaign/ledger/ledger.ts';
import { sessions } from '#main/campaign/sessions/sessions.ts';
import { fingerprint } from '#main/print/printed.ts';
import { namesakes, plainName, type Found, type ImportJob, type Saved } from '../importer.ts';
import { imports, importsWith, type Known } from '../memory.ts';
import type { Holder } from './recipients.ts';

/** One amount in a log. */
export interface AwardDraft {
  path: string;
  line: number;
  /** Its row and the heading of its column, as written. */
  written: string[];
  /** Whom and which session it is for, as written. */
  named: (string | undefined)[];
  currency: Currency;
  amount: number;
  date: string | undefined;
  session: Session | undefined;
  /** Names its session, for when the campaign has no such session. */
  label: string;
  reason: string;
  /** Its cells that Muster has no field for. They are GM-only. */
  unknown: string[];
  /** Why its row is kept from players, if it is. The amount still counts. */
  hiddenBecause: string | undefined;
  /** Not asked for an award that is known from an earlier import. */
  holders(): Holder[];
}

function reasonOf({ session, label, reason, unknown }: AwardDraft): string {
  return dotted([!session && label, reason, ...unknown]) || 'Award';
}

/** The reason as it is stored, with what players may not read marked. */
function screenedReason({ hiding }: ImportJob, award: AwardDraft): string {
  const { session, label, reason, unknown, hiddenBecause } = award;
  const isHidden = hiddenBecause && reason && hiding.holdsBack(reason, hiddenBecause);
  const open = dotted([!session && label, !isHidden && reason]) || 'Award';
  return hiding.screenWith(open, unknown, ' ') + (isHidden ? ` ${concealed(reason)}` : '');
}

/** What a reason says, however much of it is hidden. */
function wordsIn(reason: string): string {
  return plainName(reason.replace(/^Award (?=%%)/, ''))
    .split(' ')
    .sort()
    .join(' ');
}

/** An amount that a file has given before says nothing new, whatever the row has been corrected to since. */
function restate({ file, locale }: ImportJob, { amount, currency }: AwardDraft, row: LedgerRow): string[] {
  const standing = standingAmount(file, row);
  const given = importsWith(file, 'subjectId', row.id).map(({ stated }) => stated.amount);
  if ([row.amount, standing, ...given].includes(amount)) return [];
  amend(file, row, { amount, kind: 'correction', reason: 'Imported again' });
  return [`Corrected from ${formatAmount(currency, standing, locale)}.`];
}

function saveAward(job: ImportJob, award: AwardDraft, known: Known, holderId: Id, before?: LedgerRow): Saved {
  const { file } = job;
  const { currency, amount, date, session } = award;
  const changes = before ? restate(job, award, before) : [];
  const reason = screenedReason(job, award);
  // An earlier import may have left open what is hidden now.
  const isExposed = before?.reason === reasonOf(award) && before.reason !== reason;
  if (isExposed) changes.push('Part of its reason is now GM-only.');
  const row =
    (isExposed ? ledger.update(file, before.id, { reason }) : before) ??
    post(file, {
      holderId,
      currency: currency.id,
      amount,
      kind: 'award',
      reason,
      sessionId: session?.id ?? null,
      ...(date && { date }),
    });
  if (!importsWith(file, 'subjectId', row.id).some((each) => each.fingerprint === known.fingerprint))
    imports.insert(file, { ...known, subjectId: row.id, stated: { amount } });
  const countsIn = sessions.find(file, row.sessionId);
  return {
    route: '/ledger',
    outcome: !before ? 'added' : changes.length > 0 ? 'updated' : 'unchanged',
    details: [
      dotted([countsIn ? sessionName(countsIn) : 'Before the first session here', date, row.reason]),
      ...changes,
    ],
  };
}

/**
 * Makes each award a ledger row for each of its holders. It is known again by its words in the file, which no change
 * to the campaign alters, or else as a row with the same holder, currency, session and reason.
 */
export function awardSaver(job: ImportJob): (award: AwardDraft) => Found[] {
  const { file, locale } = job;
  const existing = namesakes(ledger.where(file, `kind = 'award' ORDER BY id`), (row) =>
    [row.holderId, row.currency, row.sessionId, wordsIn(row.reason)].join('/'),
  );
  const taken = new Set<Id>();
  const seen = new Map<string, number>();
  /** The second of two that are alike is another award. */
  function nth(parts: unknown[]): string {
    const stem = fingerprint(parts);
    seen.set(stem, (seen.get(stem) ?? 0) + 1);
    return `award:${stem}/${seen.get(stem)}`;
  }
  function importedWith(field: keyof Known, known: Known): LedgerRow[] {
    const ids = new Set(importsWith(file, field, known[field]).map(({ subjectId }) => subjectId));
    return ledger.among(file, [...ids.difference(taken)]);
  }
  /** Its session may have been recorded only after it was first imported. */
  function rowLike(award: AwardDraft, holderId: Id): LedgerRow | undefined {
    const like = (each: AwardDraft): LedgerRow | undefined =>
      existing(
        [holderId, each.currency.id, each.session?.id, wordsIn(reasonOf(each))].join('/'),
        ({ id, date }) => !taken.has(id) && (!each.date || date === each.date),
      );
    return like(award) ?? like({ ...award, session: undefined });
  }

  return (award) => {
    const { path, line, currency, amount } = award;
    const known = {
      fingerprint: nth([currency.id, amount, award.written]),
      identity: nth([currency.id, award.named, award.date, dotted([award.reason, ...award.unknown])]),
    };
    const repeated = importedWith('fingerprint', known);
    const rows = repeated.length > 0 ? repeated : importedWith('identity', known);
    const shares =
      rows.length > 0
        ? rows.map((row) => ({ holderId: row.holderId, row }))
        : award.holders().map(({ id }) => ({ holderId: id, row: rowLike(award, id) }));
    return shares.map(({ holderId, row }) => {
      if (row) taken.add(row.id);
      return {
        path,
        line,
        noun: 'Award',
        name: `${formatAmount(currency, amount, locale)} to ${holderName(file, holderId)}`,
        save: (update) => saveAward(job, award, known, holderId, update ? row : undefined),
      };
    });
  };
}
