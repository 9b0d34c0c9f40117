import { counted } from '#shared/wording.ts';
import { lacking } from '../../../encounter/oversights.ts';
import { isCrew, isExposed, isFighter, neededToWin, type Boarding } from './state.ts';

export function oversights(fight: Boarding, endless: boolean): string[] {
  const crew = fight.figures.filter((hand) => hand.status === 'active' && isCrew(fight, hand));
  const fighters = crew.filter((hand) => isFighter(fight, hand));
  const tooFew = endless && fighters.length < neededToWin(fight);
  return [
    ...(tooFew
      ? [`${counted(fighters.length, 'fighter')} cannot down ${neededToWin(fight)} pirates in one round.`]
      : []),
    ...lacking(
      fighters.filter(({ profile }) => !profile.gun),
      'gun',
    ),
    ...lacking(crew.filter(isExposed), 'whole suit on, so the ship cannot be vented safely'),
  ];
}
