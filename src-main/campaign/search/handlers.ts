import { z } from 'zod';
import { prose } from '#shared/fields.ts';
import { withoutSecrets } from '#shared/markdown/parse.ts';
import { linksIn } from '#shared/markdown/links.ts';
import { recordKey } from '#shared/records.ts';
import { linkFor } from '../audience/links.ts';
import { proseFor } from '../audience/prose.ts';
import { query } from '../endpoint.ts';
import { backlinksOf } from './backlinks.ts';
import { findRecords, hitOf } from './find.ts';
import { findRecord, resolveLink, targetOf } from './resolve.ts';
import { termsOf } from './words.ts';

const typed = prose.transform((text) => text.slice(0, 200).toWellFormed());
const limit = z.int().min(1).max(1000).default(20);
/** About as much as a preview has room for. */
const PREVIEW_LENGTH = 900;

export const searchHandlers = {
  'search/find': query({
    summary: 'Searches every name and text, blind to case and accents. Each word may be unfinished.',
    input: z.strictObject({ text: typed, limit }),
    run(file, { text, limit }) {
      const [term = ''] = termsOf(text);
      return findRecords(file, text, limit, false).map((record) => hitOf(file, record, term));
    },
  }),

  'links/complete': query({
    summary: 'Lists what a link that has been started could reach.',
    input: z.strictObject({ text: typed, limit }),
    run: (file, { text, limit }) =>
      findRecords(file, text, limit, true).map((record) => ({
        ...record.ref,
        target: targetOf(file, record),
      })),
  }),

  'links/resolve': query({
    summary: 'Says what each link reaches, if anything.',
    input: z.strictObject({ targets: z.array(z.string()) }),
    run: (file, { targets }) =>
      targets.map((target) => {
        const found = resolveLink(file, target);
        return {
          target,
          to: found && !found.deleted ? found.ref : null,
        };
      }),
  }),

  'links/hidden': query({
    summary: 'Lists the links in a text that the party would see as bars.',
    input: z.strictObject({ text: prose }),
    run(file, { text }) {
      const barred = linksIn(withoutSecrets(text)).filter(
        (link) => link.spelling !== 'definition' && linkFor(file, 'party', link)?.type === 'redaction',
      );
      return [...new Set(barred.map(({ target }) => target))];
    },
  }),

  'links/preview': query({
    summary: 'Returns the start of a record’s text, for the GM.',
    input: recordKey,
    run(file, key) {
      const record = findRecord(file, key);
      if (!record || record.deleted) return null;
      const text = Object.values(record.prose).find(Boolean) ?? '';
      const opening = proseFor(file, 'gm', text.slice(0, PREVIEW_LENGTH));
      return { ...record.ref, picture: record.picture, known: record.isKnownTo('party'), opening };
    },
  }),

  'links/backlinks': query({
    summary: 'Lists the records that link to one.',
    input: recordKey.extend({ limit }),
    run: (file, { limit, ...key }) => backlinksOf(file, key, limit),
  }),
};
