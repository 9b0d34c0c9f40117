import type { FigureStatus, LogLine } from '#shared/fight.ts';
import { listed } from '#shared/wording.ts';
import type { FightRules } from './fight-rules.ts';
import { nth, type EngineEvent, type Fight } from './fight.ts';

const STATUS_WORDS: Record<FigureStatus, string> = {
  waiting: 'is yet to arrive',
  active: 'is in the fight',
  down: 'is out of the fight',
  dead: 'is dead',
  fled: 'leaves the field',
  surrendered: 'surrenders',
  removed: 'is taken out of the encounter',
};

export function nameOf(fight: Fight, who: number): string {
  return nth(fight.figures, who).name;
}

export function wordOutcome({ outcome, sides, round }: Fight): string {
  if (!outcome) return '';
  const winners = listed(outcome.winners.map((side) => nth(sides, side).name));
  return `The fight ends in round ${round}: ${winners && `${winners} `}${outcome.reason}.`;
}

function wordEvent(rules: FightRules, fight: Fight, given: Fight['events'][number]): string {
  const event = given as EngineEvent;
  switch (event.kind) {
    case 'round':
      return `Round ${fight.round} begins.`;
    case 'status':
      return `${nameOf(fight, event.who)} ${STATUS_WORDS[event.status]}.`;
    case 'alliance': {
      const side = nth(fight.sides, event.side);
      const allies = fight.sides.filter((other) => other !== side && other.team === side.team);
      return `${side.name}: ${allies.length > 0 ? `now allied with ${listed(allies.map(({ name }) => name))}` : 'now against everyone'}.`;
    }
    case 'broke':
      return `${nth(fight.sides, event.side).name}: too many losses to fight on.`;
    case 'ended':
      return wordOutcome(fight);
    default:
      return rules.word(fight, given);
  }
}

/** What the latest step did, in sentences. An event that a game words as nothing is left out. */
export function wordEvents(rules: FightRules, fight: Fight): LogLine[] {
  let round = fight.round - fight.events.filter(({ kind }) => kind === 'round').length;
  return fight.events.flatMap((event) => {
    if (event.kind === 'round') round++;
    const text = wordEvent(rules, event.kind === 'round' ? { ...fight, round } : fight, event);
    return text ? [{ round, kind: 'event' as const, text }] : [];
  });
}
