import type { HeldFeature } from '#shared/build.ts';
import type { Opening } from '#shared/content/people.ts';
import { formatAmount, MONEY, parseAmount, POINTS, type Currency } from '#shared/currency.ts';
import { withoutSecrets } from '#shared/markdown/parse.ts';
import { clamp } from '#shared/numbers.ts';
import { unlessRefused } from '#shared/refusal.ts';
import type { CampaignRules } from '#main/campaign/ruleset.ts';
import { nameFinder, plainName, type ImportJob } from '../importer.ts';
import type { PersonDraft } from './draft.ts';

const OTHER_NAMES: Record<string, RegExp> = {
  [POINTS]: /^(character points?|cps?|xp|experience( points)?|pts|skill points)$/,
  [MONEY]: /^(credits|cash|cr|gold|dollars)$/,
};

export function currencyHeadings({ id, name }: Currency): RegExp {
  return OTHER_NAMES[id] ?? new RegExp(`^${plainName(name).replace(/[^\p{L}\d ]/gu, '')}( points?)?$`, 'u');
}

export function currencyNamed({ currencies }: CampaignRules, label: string): Currency | undefined {
  const plain = plainName(label);
  return currencies.find(
    (each) =>
      each.kind !== 'allowance' &&
      ([each.id, each.name, each.unit].map(plainName).includes(plain) || currencyHeadings(each).test(plain)),
  );
}

export interface Sorted {
  opening: Opening;
  bio: Record<string, string>;
  printed: Record<string, string>;
  features: HeldFeature[];
  details: string[];
  kept: string[];
}

/** The game's own features that a list such as `Devotion (R2), the cult; Quirk (R1)` names. */
function featuresIn({ content }: CampaignRules, text: string): HeldFeature[] {
  const called = nameFinder(content.features.values());
  return text.split(text.includes(';') || /\(R\d/.test(text) ? ';' : ',').flatMap((entry) => {
    const [, name = '', rank = '1', subject = ''] =
      /^([^(,]*)(?:\(R ?(\d{1,2})\))?,?(.*)$/s.exec(entry.trim().replace(/\.$/, '')) ?? [];
    const feature = called(name);
    const about = subject
      .replace(/\s+/g, ' ')
      .trim()
      .replace(/^\((.*)\)$/, '$1')
      .slice(0, 200);
    return feature ? [{ id: feature.id, rank: clamp(Number(rank), 1, 20), subject: about }] : [];
  });
}

/** Gives each fact its place in the game: a balance, a line of biography, a printed value or a feature. */
export function sortFacts(
  { rules, locale }: ImportJob,
  { facts }: PersonDraft,
  printable: Map<string, string>,
): Sorted {
  const sorted: Sorted = { opening: {}, bio: {}, printed: {}, features: [], details: [], kept: [] };
  for (const [label, whole] of facts) {
    // A number ends its fact, so whatever follows it is something else.
    const [, number = whole, after = ''] =
      /^([+−-]?\p{Sc}?\d(?:[\d,.]{0,14}\d)?(?: ?D(?: ?\+ ?\d)?)?)(?:\.?$|[.,;]?\n|\. )(.*)/isu.exec(whole) ??
      [];
    const currency = currencyNamed(rules, label);
    const amount =
      currency && number.length < 30 && !(currency.id in sorted.opening)
        ? unlessRefused(() => parseAmount(currency, number, locale))
        : undefined;
    const bio = rules.people.bioFields.find(({ name }) => plainName(name) === plainName(label));
    const printed = printable.get(
      plainName(label)
        .replace(/^defense$/, 'defence')
        .replace(/^move$/, 'movement'),
    );
    if (currency && amount !== undefined) {
      sorted.opening[currency.id] = amount;
      sorted.details.push(`${currency.name} ${formatAmount(currency, amount, locale)}`);
    } else if (bio && number.length <= 500 && !(bio.id in sorted.bio)) {
      sorted.bio[bio.id] = number;
      sorted.details.push(`${bio.name}: ${number}`);
    } else if (printed && /^\+?\d{1,2}( ?D( ?\+ ?\d)?)?$/i.test(number)) {
      sorted.printed[printed] = number;
      sorted.details.push(`${label} ${number}`);
    } else {
      if (/advantages?$|abilities$|^(perks|traits|comp)/i.test(label))
        sorted.features.push(...featuresIn(rules, withoutSecrets(whole)).slice(0, 30));
      sorted.kept.push(`${label}: ${whole}`);
      continue;
    }
    if (after.trim()) sorted.kept.push(after.trim());
  }
  sorted.features = [
    ...new Map(sorted.features.map((held) => [`${held.id}/${held.subject}`, held])).values(),
  ];
  return sorted;
}
