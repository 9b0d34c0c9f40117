import { parseAmount, type Currency } from '#shared/currency.ts';
import { foldName } from '#shared/names.ts';
import { Refusal } from '#shared/refusal.ts';
import { dotted } from '#shared/wording.ts';
import { characters } from '#main/campaign/characters/characters.ts';
import { sessions } from '#main/campaign/sessions/sessions.ts';
import { plainName, type Found, type ImportJob } from '../importer.ts';
import { leftOver } from '../long-text.ts';
import { currencyHeadings, currencyNamed } from '../people/facts.ts';
import { cellsOf, ensureColumn, headerOf, isTotal, overflowOf, type Field } from '../sheets/columns.ts';
import { filled, type Grid } from '../sheets/grid.ts';
import { whyRowIsHidden } from '../sheets/hidden.ts';
import { matchColumns } from '../sheets/match-columns.ts';
import { dateReader } from './dates.ts';
import { everyoneAt, holderFinder, partyEver, PURSE, type Holder } from './recipients.ts';
import { awardSaver } from './save-awards.ts';

const AMOUNT = /^\W{0,2}\d[\d.,]*$/;
const SESSION_COLUMN = 'of-session';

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
    ...partyEver(job.file).map(({ id, name }) => ({
      id: `holder:${id}`,
      name,
      headings: new RegExp(`^${plainName(name).replace(/ .*|[^\p{L}\d]/gu, '')}$`, 'u'),
    })),
    { id: SESSION_COLUMN, name: 'Awards of the session in its heading' },
  ];
}

export function foundAwards(grids: Grid[], job: ImportJob): Found[] {
  if (grids.length === 0) return [];
  const { file, rules, locale } = job;
  const fields = awardColumns(job);
  const holderCalled = holderFinder(job);
  const save = awardSaver(job);
  const played = sessions.where(file, `state <> 'planned'`);
  const [byNumber, byDate] = [
    new Map(played.map((each) => [each.number, each])),
    new Map(played.map((each) => [each.date, each])),
  ];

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
    const hasNames = columns.some(({ field }) => field === 'who');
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
      const { values, kept, shown } = cellsOf(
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
          const date = values.has('date') ? readDate(values.get('date') ?? '') : undefined;
          const said = kind === SESSION_COLUMN ? heading : values.get('session');
          const counted = /^\D{0,10}(\d+)/.exec(said ?? '')?.[1];
          const session = counted ? byNumber.get(Number(counted)) : byDate.get(date ?? '');
          function holders(): Holder[] {
            if (kind === 'holder') return characters.among(file, [Number(id)]);
            const meant = hasNames ? holderCalled(who) : 'everyone';
            // Only money goes into a purse. Points that are given to the party are given to each of them.
            if (meant !== 'everyone' && (meant !== PURSE || currency?.kind === 'money')) return [meant];
            const party = everyoneAt(file, session);
            if (party.length === 0) throw new Refusal('Nobody was in play. Import the characters first.');
            return party;
          }
          return save({
            path,
            line,
            written: [heading, ...cells],
            named: [foldName(kind === 'holder' ? heading : who), said],
            currency,
            amount,
            date,
            session,
            label: /^\d+$/.test(said ?? '') ? `Session ${said}` : (said ?? ''),
            reason: dotted([values.get('reason'), ...shown]),
            unknown: kept.filter((text) => !/^(total|balance|sum)\b/i.test(text)),
            hiddenBecause: whyRowIsHidden(grid, columns, row),
            holders,
          });
        } catch (error) {
          return refused(dotted([who, cells[at]]), error);
        }
      });
    });
    return found.length > 0 ? [...found, ...leftOver(job, path, rest)] : [];
  });
}
