import type { Roll } from '#shared/dice/roll.ts';
import type { PlayersFightView } from '#shared/fight.ts';
import type { FightRules } from '#main/rules/encounter/fight-rules.ts';
import type { Fight } from '#main/rules/encounter/fight.ts';
import { viewFightForPlayers } from '#main/rules/encounter/view.ts';
import { view } from './view.ts';

const onlyWhenShown = (): boolean => false;

/** What happens at the table. Players see it only when the GM hands it over. */
export const playViews = {
  /** The difficulty stays the GM's. */
  roll: view(onlyWhenShown, ({ title, result }: Roll, { line }) => ({
    title: line(title),
    faces: result.faces,
    pips: result.pips,
    figure: result.figure,
    outcome: result.outcome,
  })),

  fight: view(
    onlyWhenShown,
    ({ rules, fight }: { rules: FightRules; fight: Fight }, { line, lines }): PlayersFightView => {
      // Names are cleaned first, since a board makes its labels from them, and then whatever else a game words.
      const figures = fight.figures.map((figure) => ({ ...figure, name: line(figure.name) }));
      const sides = fight.sides.map((side) => ({ ...side, name: line(side.name) }));
      return lines(viewFightForPlayers(rules, { ...fight, figures, sides }));
    },
  ),
};
