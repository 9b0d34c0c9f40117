import type { Template } from '#shared/content/people.ts';
import { formatAmount } from '#shared/currency.ts';
import { gameForPlayers, handOver, type PlayerView } from '#main/campaign/audience/view-for.ts';
import { rulesOf } from '#main/campaign/ruleset.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { documentKind, type Subject } from '../document-kind.ts';
import type { Block, Span } from '../layout/blocks.ts';
import {
  bold,
  campaignTitle,
  documentTitle,
  gridOf,
  muted,
  pageHead,
  ruledHeading,
} from '../parts/page-parts.ts';

function playableTemplates(file: CampaignFile): (Subject & { template: Template })[] {
  return [...rulesOf(file).content.templates.values()]
    .filter(({ kinds, withdrawn }) => kinds.includes('pc') && !withdrawn)
    .map((template) => ({ id: template.id, name: template.name, template }));
}

export const templateSubjects = {
  none: 'This game has no templates for player characters.',
  list: playableTemplates,
};

/** What a character of that template owns on the first day. */
export function startingKit({ kit, opening }: PlayerView<'template'>, locale: string | undefined): Block {
  const balances = opening.map(
    ({ currency, amount }) =>
      formatAmount(currency, amount, locale) + (currency.kind === 'debt' ? ' owed' : ''),
  );
  const owned = [...kit, ...balances].join(', ');
  return { kind: 'text', text: owned ? [muted('Starts with '), owned] : '', before: 3 };
}

function entry(template: PlayerView<'template'>, locale: string | undefined): Block[] {
  const ratings = template.ratings.flatMap(({ name, text }): Span[] => [
    `${name}\u00a0`,
    bold(text),
    '\u2002 ',
  ]);
  return [
    ruledHeading(template.name),
    { kind: 'text', text: template.summary, style: { italic: true } },
    { kind: 'text', text: ratings, before: 3 },
    startingKit(template, locale),
  ];
}

export const templateMenu = documentKind({
  name: 'Template menu',
  summary: 'Who the players can be, side by side.',
  group: 'Session zero',
  offered: (file) => playableTemplates(file).length > 1,
  subjects: templateSubjects,
  build({ file, locale }, chosen) {
    const entries = chosen.map(({ template }) =>
      entry(handOver(file, 'party', 'template', template), locale),
    );
    const blocks = [
      ...pageHead('Who will you be?', gameForPlayers(file).creationGuide),
      ...gridOf(entries, 2),
    ];
    return {
      title: documentTitle(file, [], 'Template menu'),
      sections: [{ footer: campaignTitle(file), blocks }],
    };
  },
});
