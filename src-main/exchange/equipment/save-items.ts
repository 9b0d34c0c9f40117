import { onOffer } from '#shared/content/entry.ts';
import { itemSchema, type Item } from '#shared/content/items.ts';
import { formatAmount, MONEY, parseAmount, type Currency } from '#shared/currency.ts';
import { sameName } from '#shared/names.ts';
import { whyNameHides } from '#shared/markdown/marks/labels.ts';
import { withoutSecrets } from '#shared/markdown/parse.ts';
import { Refusal, unlessRefused } from '#shared/refusal.ts';
import { dotted } from '#shared/wording.ts';
import { withStatValues } from '#main/campaign/equipment/stat-fields.ts';
import type { CampaignRules } from '#main/campaign/ruleset.ts';
import { putEntry, withdrawal } from '../entries.ts';
import { namesakes, type Found, type ImportJob } from '../importer.ts';
import { summaryOf } from '../long-text.ts';
import { fitNumbers, type ItemNumbers } from './numbers.ts';

/** An item as its source describes it, before the campaign's game has made anything of it. */
export interface ItemDraft extends ItemNumbers {
  path: string;
  line?: number;
  category?: string | undefined;
  description?: string | undefined;
  price?: string | undefined;
  /** Values for the game's own fields, by their ids. */
  stats?: [id: string, text: string][];
  kept: string[];
  /** Columns and properties that Muster has no field for. They are GM-only. */
  unknown?: string[];
  /** Why its source keeps all of it from players, if it does. */
  hiddenBecause?: string | undefined;
  problem?: string | undefined;
}

const UNSORTED = 'Imported';

export function moneyOf({ currencies }: CampaignRules): Currency {
  return currencies.find(({ id }) => id === MONEY) ?? { id: MONEY, name: 'Money', unit: '', kind: 'money' };
}

function priceOf({ rules, locale }: ImportJob, text: string): number | null {
  // Two numbers with a space between are not one, unless the second is a group of thousands.
  const price = /\d\s+(?!\d{3}\b)\d/.test(text)
    ? undefined
    : unlessRefused(() => parseAmount(moneyOf(rules), text, locale));
  return itemSchema.shape.price.safeParse(price).data ?? null;
}

/** The fields that the draft fills. A value that the game cannot hold is kept as text. */
export function itemFields(
  job: ImportJob,
  draft: ItemDraft,
  before?: Item,
): { fields: Partial<Item>; kept: string[]; remarks: string[] } {
  const { statFields, statsSchema } = job.rules.equipment;
  const { values, fields, kept, remarks } = fitNumbers(job.rules, draft);
  let stats = before?.stats ?? {};
  const taken: string[] = [];
  for (const [id, text] of [...values, ...(draft.stats ?? [])]) {
    const field = statFields.find((each) => each.id === id);
    if (!field) continue;
    const choice = field.choices?.find(({ name }) => sameName(name, text))?.id;
    const value = field.kind === 'flag' ? /^(y|yes|true|x|1|✓)$/i.test(text) : (choice ?? text);
    const known = !field.choices || field.choices.some((each) => each.id === value);
    const changed = known
      ? unlessRefused(() => withStatValues(statFields, stats, { [id]: value }))
      : undefined;
    // One bad value must not cost the others, but some are valid only together.
    const fits = changed && (statsSchema.safeParse(changed).success || !id.includes('.'));
    (fits ? taken : kept).push(`${field.name}: ${text}`);
    if (fits) stats = changed;
  }
  if (!statsSchema.safeParse(stats).success) {
    stats = before?.stats ?? {};
    kept.push(...taken);
  }
  if (draft.price) {
    fields.price = priceOf(job, draft.price);
    if (fields.price === null) kept.push(`Price: ${draft.price}`);
  }
  const allKept = [...kept, ...draft.kept];
  const summary = summaryOf(job, draft.name, [draft.description ?? '', allKept.join('; ')], draft.unknown);
  const category = draft.category || (before?.category ?? UNSORTED);
  return {
    fields: { ...fields, name: job.hiding.screen(draft.name), category, stats, ...(summary && { summary }) },
    kept: [...allKept, ...(draft.unknown ?? [])],
    remarks,
  };
}

/** An item of the same name and category is the same item. With no category, only the GM's own can be. */
export function foundItems(drafts: ItemDraft[], job: ImportJob): Found[] {
  const { file, rules, locale } = job;
  const offered = onOffer(rules.content.items);
  const existing = namesakes(offered, ({ name }) => name);
  const withdrawn = namesakes(
    [...rules.content.items.values()].filter((item) => item.withdrawn && item.homebrew),
    ({ name }) => name,
  );
  return drafts.map((draft) => {
    const { path, line, name, category, hiddenBecause = whyNameHides(name) } = draft;
    const fits = (item: Item): boolean => (category ? sameName(item.category, category) : item.homebrew);
    const before = existing(name, fits) ?? (hiddenBecause ? withdrawn(name, fits) : undefined);
    return {
      path,
      line,
      name,
      noun: 'Item',
      save(update) {
        if (draft.problem) throw new Refusal(draft.problem);
        const { fields, kept, remarks } = itemFields(job, draft, update ? before : undefined);
        const offer = withdrawal(job, name, hiddenBecause, update ? before : undefined);
        const { entry, outcome } = putEntry(
          file,
          'items',
          { ...fields, ...offer },
          update ? before : undefined,
        );
        const price = entry.price === null ? 'no price' : formatAmount(moneyOf(rules), entry.price, locale);
        const details = [
          dotted([
            entry.category,
            rules.equipment.describe(entry),
            price,
            withoutSecrets(draft.description ?? '').slice(0, 200),
          ]),
        ];
        return { route: `/equipment?item=${entry.id}`, outcome, details, remarks, kept };
      },
    };
  });
}
