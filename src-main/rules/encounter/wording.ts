import type { FigureStatus, FightLine } from '#shared/fight.ts';
import { capitalised, listed } from '#shared/wording.ts';
import type { FightRules } from './fight-rules.ts';
import { nth, type EngineEvent, type Fight } from './fight.ts';

/** Said of one, and of several. */
const STATUS_WORDS: Record<FigureStatus, [string, string]> = {
  waiting: ['is yet to arrive', 'are yet to arrive'],
  active: ['is in the fight', 'are in the fight'],
  down: ['is out of the fight', 'are out of the fight'],
  dead: ['is dead', 'are dead'],
  fled: ['leaves the field', 'leave the field'],
  surrendered: ['surrenders', 'surrender'],
  removed: ['is taken out of the encounter', 'are taken out of the encounter'],
};
const MOST_NAMED = 4;

export function nameOf(fight: Fight, who: number): string {
  return nth(fight.figures, who).name;
}

export function roundWordOf(rules: FightRules | undefined): string {
  return rules?.roundWord ?? 'round';
}

/** `mayName` leaves out the sides that its reader has not seen. */
export function wordOutcome(
  rules: FightRules,
  { outcome, sides, round }: Fight,
  mayName: (side: number) => boolean = () => true,
): string {
  if (!outcome) return '';
  const named = listed(outcome.winners.filter(mayName).map((side) => nth(sides, side).name));
  const winners = named || (outcome.winners.length > 0 ? 'Another side' : '');
  return `The fight ends in ${roundWordOf(rules)} ${round}: ${winners && `${winners} `}${outcome.reason}.`;
}

function wordStatus(names: string[], status: FigureStatus): string {
  const rest = names.length - MOST_NAMED;
  const named = rest > 1 ? [...names.slice(0, MOST_NAMED), `${rest} more`] : names;
  return `${listed(named)} ${STATUS_WORDS[status][names.length > 1 ? 1 : 0]}.`;
}

function wordEvent(rules: FightRules, fight: Fight, given: Fight['events'][number]): string {
  const event = given as EngineEvent;
  switch (event.kind) {
    case 'round':
      return `${capitalised(roundWordOf(rules))} ${fight.round} begins.`;
    case 'alliance': {
      const side = nth(fight.sides, event.side);
      const allies = fight.sides.filter((other) => other !== side && other.team === side.team);
      return `${side.name}: ${allies.length > 0 ? `now allied with ${listed(allies.map(({ name }) => name))}` : 'now against everyone'}.`;
    }
    case 'broke':
      return `${nth(fight.sides, event.side).name}: too many losses to fight on.`;
    case 'ended':
      return wordOutcome(rules, fight);
    default:
      return rules.word(fight, given);
  }
}

/** What the latest step did, in sentences. Those who meet one fate together share a sentence, and an event that a game words as nothing is left out. */
export function wordEvents(rules: FightRules, fight: Fight): FightLine[] {
  let round = fight.round - fight.events.filter(({ kind }) => kind === 'round').length;
  let names: string[] = [];
  return (fight.events as EngineEvent[]).flatMap((event, at, events) => {
    if (event.kind === 'status') {
      const next = events[at + 1];
      names.push(nameOf(fight, event.who));
      if (next?.kind === 'status' && next.status === event.status) return [];
      const text = wordStatus(names, event.status);
      names = [];
      return [{ round, kind: 'event' as const, text }];
    }
    if (event.kind === 'round') round++;
    const text = wordEvent(rules, event.kind === 'round' ? { ...fight, round } : fight, event);
    return text ? [{ round, kind: 'event' as const, text }] : [];
  });
}
