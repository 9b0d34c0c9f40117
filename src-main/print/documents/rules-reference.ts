import { formatAmount } from '#shared/currency.ts';
import type { Boost } from '#shared/dice/rules.ts';
import type { ConditionTrack } from '#shared/sheet.ts';
import { dotted } from '#shared/wording.ts';
import { rulesOf, type CampaignRules } from '#main/campaign/ruleset.ts';
import type { DiceRules } from '#main/rules/dice/dice-rules.ts';
import type { Topic } from '#main/rules/reference.ts';
import { documentKind, type PrintJob } from '../document-kind.ts';
import type { Block, Section } from '../layout/blocks.ts';
import { oddsBlocks } from '../parts/odds-table.ts';
import {
  bold,
  campaignTitle,
  documentTitle,
  namedTable,
  pageHead,
  ruledHeading,
  small,
} from '../parts/page-parts.ts';

const BOOSTS: Record<Boost['effect'], string> = {
  die: 'one more die',
  double: 'twice the base dice',
  ease: 'a difficulty lower by 1',
  reroll: 'a second roll, which stands',
};

function diceTopics({ boosts, grades, helpDifficulty, mechanics }: DiceRules): Topic[] {
  const spends = boosts.map(({ name, effect, limit, alone }) => {
    const terms = [limit !== null && `at most ${limit} on a roll`, alone && 'with nothing else'].filter(
      Boolean,
    );
    const wild =
      effect === 'die' && mechanics[0].boughtDieExplodes ? ' One of them is Wild, with a harmless 1.' : '';
    return `${name}: 1 buys ${[BOOSTS[effect], ...terms].join(', ')}.${wild}`;
  });
  const help =
    helpDifficulty === null
      ? []
      : [
          `A helper rolls against ${helpDifficulty}, and lends a die for each grade of success, up to their own dice.`,
        ];
  const ladder = (steps: { from: number; name: string }[]): string =>
    steps.map(({ from, name }) => `${name}\u00a0${from}`).join(', ');
  return [
    { title: 'Improving a roll', points: [...spends, ...help] },
    {
      title: 'How well',
      points: grades ? [`Over by: ${ladder(grades.success)}.`, `Short by: ${ladder(grades.failure)}.`] : [],
    },
  ];
}

function trackTopic({ name, levels }: ConditionTrack, { content }: CampaignRules): Topic {
  const rows = levels.slice(1).map(({ name, effect, remedies = [] }) => {
    const cures = remedies.map(
      (cure) =>
        `${cure.name}${cure.inferred ? '*' : ''}: ${content.ratings.get(cure.ratingId)?.name ?? cure.ratingId}\u00a0${cure.difficulty}.`,
    );
    return [name, [effect, ...cures].join(' ')];
  });
  // A long ladder is only a count.
  const explained = rows.length < 8 && rows.some(([, effect]) => effect);
  return { title: name, points: [], table: explained ? { columns: ['Level', 'Effect'], rows } : undefined };
}

function inPlay(rules: CampaignRules): Topic[] {
  const { dice, people, reference = [], outlays = [] } = rules;
  return [
    ...diceTopics(dice),
    { title: 'Other costs', points: outlays.map(({ name, summary }) => `${name}: ${summary}`) },
    ...reference,
    ...people.tracks.map((track) => trackTopic(track, rules)),
  ];
}

function betweenSessions(rules: CampaignRules, { locale, options }: PrintJob): Topic[] {
  const { people, awards, fight, currencies } = rules;
  const reasons = (awards?.reasons ?? []).flatMap(({ reason, currency, amount }) =>
    currencies
      .filter(({ id }) => id === currency)
      .map((each) => `${reason} ${formatAmount(each, amount, locale)}`),
  );
  return [
    { title: 'New characters', points: [people.creationGuide] },
    {
      title: 'Advances',
      ours: Boolean(people.advancement?.inferred),
      points: people.advancement ? [people.advancement.guide] : [],
    },
    {
      title: 'Awards',
      ours: Boolean(awards?.inferred),
      points: [awards?.guide ?? '', dotted(reasons)].filter(Boolean),
    },
    {
      title: 'Rulings for fights',
      ours: true,
      points: options.rulings === true ? (fight?.rulings ?? []) : [],
    },
  ];
}

function topicBlocks({ title, points, table, ours }: Topic): Block[] {
  if (points.length === 0 && !table) return [];
  const name = title + (ours ? '*' : '');
  const blocks = [
    ...(table ? namedTable({ ...table, title: name }) : [ruledHeading(name)]),
    ...points.map((text): Block => ({ kind: 'text', text, before: 3 })),
  ];
  return [{ kind: 'box', together: points.length < 5, blocks, before: 11 }];
}

function houseRuleBlocks({ game, switches }: CampaignRules): Block[] {
  const rows = game.houseRules.map(({ id, name, choices }) => {
    const chosen = choices.find((choice) => choice.id === switches[id]) ?? choices[0];
    return [name, chosen === choices[0] ? chosen.name : [bold(chosen.name), small(' changed')]];
  });
  const blocks: Block[] = [
    ruledHeading('House rules'),
    { kind: 'table', columns: [{ style: { tone: 'muted' } }, { grow: true }], rows },
  ];
  return rows.length > 0 ? [{ kind: 'box', together: true, blocks, before: 11 }] : [];
}

export function referenceSection(job: PrintJob): Section {
  const rules = rulesOf(job.file);
  const topics = inPlay(rules);
  const front = topics.filter(({ overleaf }) => !overleaf).flatMap(topicBlocks);
  const back = [
    ...[...topics.filter(({ overleaf }) => overleaf), ...betweenSessions(rules, job)].flatMap(topicBlocks),
    ...houseRuleBlocks(rules),
  ];
  const twoSided = topics.some(({ overleaf }) => overleaf);
  const inColumns = (blocks: Block[]): Block => ({ kind: 'columns', count: 2, blocks, before: 13 });
  const blocks: Block[] = [
    ...pageHead(
      rules.game.name,
      'The rules as this campaign plays them · * is unofficial, where the text is silent',
    ),
    ...oddsBlocks(rules.dice),
    inColumns(twoSided ? front : [...front, ...back]),
  ];
  return {
    footer: campaignTitle(job.file),
    bookmark: 'Rules reference',
    blocks: [{ kind: 'onePage', blocks, tail: twoSided ? [inColumns(back)] : [] }],
  };
}

export const rulesReference = documentKind({
  name: 'Rules reference',
  summary: 'Exact odds, fights, wounds and your house rules, for behind the screen.',
  group: 'For the GM',
  options: { rulings: { name: 'With Muster’s rulings for fights', default: false } },
  build: (job) => ({
    title: documentTitle(job.file, [], 'Rules reference'),
    sections: [referenceSection(job)],
  }),
});
