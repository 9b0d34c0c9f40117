// Plays the evacuation under each tactic, for docs/games/atz.md.
// Usage: node test/bench/evacuation-odds.ts [games]
import { evacuationOf } from '#test/support/evacuation.ts';
import { mean, percent, printTable, rulesWith, trials } from './trials.ts';

function row(name, tactic, switches) {
  const rules = rulesWith('atz', switches);
  const began = performance.now();
  const games = trials(rules, evacuationOf(rules, { tactic }));
  const each = (performance.now() - began) / games.length;
  const average = (measure) => mean(games, measure).toFixed(1);
  return [
    name,
    percent(mean(games, ({ outcome }) => outcome.winners.includes(0))),
    average(({ saved }) => saved),
    average((game) => rules.fight.measures(game)['Floors searched']),
    average(
      ({ figures }) =>
        figures.filter(({ side, status }) => side === 0 && (status === 'dead' || status === 'down')).length,
    ),
    average(({ round }) => round),
    each.toFixed(1),
  ];
}

const { tactics } = rulesWith('atz').fight;
printTable(
  ['Tactic', 'Wins', 'Saved', 'Floors searched', 'Germans down or dead', 'Turns', 'ms a game'],
  [
    ...tactics.map(({ id, name }) => row(name, id)),
    row(`${tactics[0].name}, encounters on sums`, null, { encounterTrigger: 'sums' }),
  ],
);
