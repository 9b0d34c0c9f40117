import seedrandom from 'seedrandom';
import { bindRules } from '#main/campaign/ruleset.ts';
import { playOut } from '#main/rules/encounter/autoplay.ts';
import { copyFight } from '#main/rules/encounter/fight.ts';
import { gameById } from '#main/rules/games/index.ts';

const FIGHTS = Number(process.argv[2] ?? 5000);

export function rulesWith(gameId, switches = {}) {
  return bindRules(gameById(gameId), switches);
}

/** Each fight played to its end, from a seed of its own. */
export function trials(rules, start) {
  return Array.from({ length: FIGHTS }, (_, run) => {
    const fight = copyFight(start);
    playOut(rules.fight, fight, seedrandom.alea(`trial:${run}`));
    return fight;
  });
}

export function mean(fights, measure) {
  return fights.reduce((sum, fight) => sum + Number(measure(fight)), 0) / fights.length;
}

export function percent(chance) {
  return `${Math.round(chance * 100)}%`;
}

export function printTable(header, rows) {
  for (const cells of [header, header.map(() => '---'), ...rows]) console.log(`| ${cells.join(' | ')} |`);
}
