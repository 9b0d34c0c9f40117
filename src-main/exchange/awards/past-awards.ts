import { formatAmount, parseAmount, type Currency } from '#shared/currency.ts';
import { PARTY } from '#shared/ledger.ts';
import { Refusal } from '#shared/refusal.ts';
import { sessionName } from '#shared/sessions.ts';
import { dotted } from '#shared/wording.ts';
import { characters, partyOf, players } from '#main/campaign/characters/characters.ts';
import { amend, ledger, post, standingAmount } from '#main/campaign/ledger/ledger.ts';
import { sessions } from '#main/campaign/sessions/sessions.ts';
import { namesakes, plainName, type Found, type ImportJob } from '../importer.ts';
import { leftOver } from '../long-text.ts';
import { currencyHeadings, currencyNamed } from '../people/facts.ts';
import {
  cellsOf,
  ensureColumn,
  headerOf,
  isTotal,
  matchColumns,
  overflowOf,
  type Field,
} from '../sheets/columns.ts';
import { filled, type Grid } from '../sheets/grid.ts';
import { dateReader } from './dates.ts';

const AMOUNT = /^\W{0,2}\d[\d.,]*$/;
const SESSION_COLUMN = 'of-session';

interface Holder {
  id: number;
  name: string;
}

function spendable({ rules }: ImportJob): Currency[] {
  return rules.currencies.filter(({ kind }) => kind !== 'allowance');
}

/** A log has an award to a row, or a column for each currency, each character or each session. */
export function awardColumns(job: ImportJob): Field[] {
  return [
    { id: 'who', name: 'Character', headings: /^(name|pc|who|holder|recipient|character name|to)$/ },
    { id: 'session', name: 'Session', headings: /^(session (no|number|nr)|game|episode)$/ },
    { id: 'date', name: 'Date', headings: /^(day|when|played|session date)$/ },
    { id: 'amount', name: 'Amount', headings: /^(award|awarded|earned|gained|change|value)$/, looks: AMOUNT },
    { id: 'currency', name: 'Currency' },
    { id: 'reason', name: 'Reason', headings: /^(for|why|notes?|description|comments?|memo)$/ },
    ...spendable(job).map((each) => ({
      id: `currency:${each.id}`,
      name: each.name,
      headings: new RegExp(`${currencyHeadings(each).source}|^${each.id} (awarded|earned)$`, 'u'),
      looks: AMOUNT,
    })),
    ...partyOf(job.file).map(({ id, name }) => ({
      id: `holder:${id}`,
      name,
      headings: new RegExp(`^${plainName(name).replace(/ .*|[^\p{L}\d]/gu, '')}$`, 'u'),
    })),
    { id: SESSION_COLUMN, name: 'Awards of the session in its heading' },
  ];
}

/** Finds who is meant by a name, a first name or a player's name, and asks about any other. */
function holderFinder(job: ImportJob): (name: string) => Holder[] {
  const all = characters.where(job.file, `NOT draft ORDER BY kind = 'pc', id`);
  const pcs = all.filter(({ kind }) => kind === 'pc');
  const party = partyOf(job.file);
  const known = new Map(all.map((each) => [plainName(each.name), [each]]));
  const playerNames = new Map(players.all(job.file).map(({ id, name }) => [id, name]));
  const options = [
    { id: 'nobody', name: 'Choose…' },
    { id: 'everyone', name: 'Everyone' },
    { id: 'purse', name: 'The party purse' },
    ...pcs.map(({ id, name }) => ({ id: String(id), name })),
  ];
  return (name) => {
    const plain = plainName(name);
    const exact = known.get(plain);
    if (exact) return exact;
    const near = pcs.filter(
      (each) =>
        plainName(each.name).split(' ').includes(plain) ||
        plainName(playerNames.get(each.playerId ?? 0) ?? '?') === plain,
    );
    const group = /^(the )?(party|party purse|purse)$/.test(plain)
      ? 'purse'
      : /^(all|everyone|everybody|each|)$/.test(plain)
        ? 'everyone'
        : 'nobody';
    const answer = job.ask({
      id: `who:${plain}`,
      topic: 'Who is meant',
      label: name || 'No name',
      options,
      answer: near.length === 1 ? String(near[0]?.id) : group,
    });
    if (answer === 'purse') return [{ id: PARTY, name: 'the party' }];
    return answer === 'everyone' ? party : pcs.filter(({ id }) => String(id) === answer);
  };
}

/** Each award becomes a ledger row. One with the same holder, currency, session and reason is the same award. */
export function foundAwards(grids: Grid[], job: ImportJob): Found[] {
  if (grids.length === 0) return [];
  const { file, rules, locale } = job;
  const fields = awardColumns(job);
  const holdersOf = holderFinder(job);
  const party = partyOf(file);
  const played = sessions.where(file, `state <> 'planned'`);
  const [byNumber, byDate] = [
    new Map(played.map((each) => [each.number, each])),
    new Map(played.map((each) => [each.date, each])),
  ];
  const existing = namesakes(ledger.where(file, `kind = 'award' ORDER BY id`), (row) =>
    [row.holderId, row.currency, row.sessionId, row.reason].join('/'),
  );

  return grids.flatMap((grid) => {
    const { path } = grid;
    const header = headerOf(grid, fields);
    for (const column of header.columns)
      if (/^(s|session|game) ?#?\d+$/i.test(column.heading)) column.field = SESSION_COLUMN;
    if (!header.columns.some(({ field }) => field.startsWith('holder:'))) ensureColumn(header, 'who');
    const columns = matchColumns(grid, header, fields, job);
    const paying = columns.flatMap((column, at) =>
      /^(amount|of-session)$|:/.test(column.field) ? [{ ...column, at }] : [],
    );
    const dateAt = columns.findIndex(({ field }) => field === 'date');
    const readDate = dateReader(
      header.body.map(({ cells }) => cells[dateAt] ?? ''),
      job,
    );
    const usual = (): Currency | undefined => {
      const options = spendable(job);
      const answer = job.ask({
        id: 'currency',
        topic: 'Amounts',
        label: 'Amounts are',
        options: options.map(({ id, name }) => ({ id, name })),
        answer: options[0]?.id ?? '',
      });
      return options.find(({ id }) => id === answer);
    };
    const rest: string[] = [];

    const found = header.body.flatMap((row): Found[] => {
      const { line, cells } = row;
      const { values, kept } = cellsOf(
        columns.map((column) =>
          column.field === SESSION_COLUMN ? { ...column, field: column.heading } : column,
        ),
        row,
      );
      const amounts = paying.filter(({ at }) => !/^[-–—]?$/.test(cells[at] ?? ''));
      if (isTotal(row)) job.passOver(`${path}, line ${line} is taken as a total.`);
      else if (amounts.length === 0) rest.push(filled(cells).join(', '));
      const refused = (name: string, error: unknown): Found[] => [
        {
          path,
          line,
          name,
          noun: 'Award',
          save: () => {
            throw error;
          },
        },
      ];

      return (isTotal(row) ? [] : amounts).flatMap(({ field, heading, at }) => {
        const who = values.get('who') ?? '';
        try {
          const overflow = overflowOf(header, row);
          if (overflow) throw new Refusal(overflow);
          const [kind, id] = field.split(':');
          const [, number = '', unit] = /^(.*?\d) ?(\p{L}[\p{L} ]*)?$/u.exec(
            (cells[at] ?? '').slice(0, 60),
          ) ?? [undefined, cells[at]];
          const named =
            unit ??
            values.get('currency') ??
            /^[^\d]{0,2}(\p{Sc})/u.exec(number)?.[1]?.replace(/./u, 'money');
          const currency =
            kind === 'currency'
              ? rules.currencies.find((each) => each.id === id)
              : named
                ? currencyNamed(rules, named)
                : usual();
          if (!currency) throw new Refusal(`${rules.game.name} counts nothing called "${named}".`);
          const amount = parseAmount(currency, number.replace(/^\((.*)\)$/, '-$1'), locale);
          const meant = kind === 'holder' ? party.filter((each) => String(each.id) === id) : holdersOf(who);
          // Only money goes into a purse. Points that are given to the party are given to each of them.
          const holders = meant[0]?.id === PARTY && currency.kind !== 'money' ? party : meant;
          if (holders.length === 0)
            throw new Refusal(
              `There is no character called "${who}". Import the characters first, or say who is meant.`,
            );
          const date = values.has('date') ? readDate(values.get('date') ?? '') : undefined;
          const said = kind === SESSION_COLUMN ? heading : values.get('session');
          const counted = /^\D{0,10}(\d+)/.exec(said ?? '')?.[1];
          const session = counted ? byNumber.get(Number(counted)) : byDate.get(date ?? '');
          const label = session || !said ? '' : /^\d+$/.test(said) ? `Session ${said}` : said;
          const reason =
            dotted([
              label,
              values.get('reason'),
              ...kept.filter((text) => !/^(total|balance|sum)\b/i.test(text)),
            ]) || 'Award';
          return holders.map((holder): Found => {
            const before = existing(
              [holder.id, currency.id, session?.id, reason].join('/'),
              (each) => !date || each.date === date,
            );
            return {
              path,
              line,
              noun: 'Award',
              name: `${formatAmount(currency, amount, locale)} to ${holder.name}`,
              save(update) {
                const same = update && before && standingAmount(file, before) === amount;
                if (!update || !before)
                  post(file, {
                    holderId: holder.id,
                    currency: currency.id,
                    amount,
                    kind: 'award',
                    reason,
                    sessionId: session?.id ?? null,
                    ...(date && { date }),
                  });
                else if (!same) amend(file, before, { amount, kind: 'correction', reason: 'Imported again' });
                const details = [
                  dotted([session ? sessionName(session) : 'Before the first session here', date, reason]),
                ];
                return {
                  route: '/ledger',
                  outcome: same ? 'unchanged' : update && before ? 'updated' : 'added',
                  details,
                };
              },
            };
          });
        } catch (error) {
          return refused(dotted([who, cells[at]]), error);
        }
      });
    });
    return found.length > 0 ? [...found, ...leftOver(job, path, rest)] : [];
  });
}
