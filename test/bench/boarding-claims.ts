// Measures the boarding report's claims under both rule sets, for docs/games/star-smuggler.md.
// Usage: node test/bench/boarding-claims.ts [fights]
import { reportedBoarding } from '#test/support/boarding.ts';
import { mean, percent, printTable, rulesWith, trials } from './trials.ts';

const SETS = [{}, { rules1982: 'on' }];
const won = ({ outcome }) => outcome.winners.includes(0);

function row(claim, plan, { switches = {}, figure = (fights) => percent(mean(fights, won)) } = {}) {
  const cells = SETS.map((set) => {
    const rules = rulesWith('star-smuggler', { ...set, ...switches });
    const start = reportedBoarding(rules, plan);
    if (plan.vacuum) start.ventedIn = 1;
    return figure(trials(rules, start));
  });
  return [claim, ...cells];
}

function commonestWin(fights) {
  const rounds = Map.groupBy(fights.filter(won), ({ round }) => round);
  const [round, wins] = [...rounds].reduce((most, each) => (each[1].length > most[1].length ? each : most));
  return `round ${round} (${percent(wins.length / fights.length)})`;
}

printTable(
  ['Crew’s wins', 'As in the report', '1982 rules'],
  [
    row('Three crew', { crew: 3, tactic: 'never-vent' }),
    row('Four crew, with air', { crew: 4, tactic: 'never-vent' }),
    row('Four crew, vacuum from round 2', { crew: 4, tactic: 'never-vent', vacuum: true }),
    row(
      'Three crew against 2d6 boarders',
      { crew: 3, tactic: 'never-vent' },
      { switches: { boarders: '2d6' } },
    ),
    row('Nine, never venting', { tactic: 'never-vent' }),
    row('Nine, Duke leaves in round 3', { tactic: 'steady' }),
    row('Commonest win, Duke leaving in round 3', { tactic: 'steady' }, { figure: commonestWin }),
    row('Nine, Duke leaves in round 1', { tactic: 'vent-at-once' }),
    row('Nine wait in Pilotage, with air', { tactic: 'hold-pilotage' }),
    row('Nine wait in Pilotage, and vent', { tactic: 'hold-and-vent' }),
    row('Nine, never venting, against pirates who only shoot', { tactic: 'never-vent', pirates: 'shy' }),
  ],
);
