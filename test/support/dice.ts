import { bindRules } from '#main/campaign/ruleset.ts';
import { gameById } from '#main/rules/games/index.ts';

export function diceOf(gameId, switches = {}) {
  return bindRules(gameById(gameId), switches).dice;
}

/** The chance of each outcome of `roll`, found by trying every face of every die that it asks for. */
export function enumerate(roll, negligible = 1e-15) {
  const chances = new Map();
  const faces = [];
  do {
    let asked = 0;
    let chance = 1;
    const outcome = roll((sides) => {
      // Once a run of exploding dice is too rare to matter, one face stands for them all.
      const ways = chance < negligible ? 1 : sides;
      faces[asked] ??= { face: 1, ways };
      chance /= ways;
      return faces[asked++].face;
    });
    chances.set(outcome, (chances.get(outcome) ?? 0) + chance);
    while (faces.length > 0 && faces.at(-1).face === faces.at(-1).ways) faces.pop();
    if (faces.length > 0) faces.at(-1).face++;
  } while (faces.length > 0);
  return chances;
}
