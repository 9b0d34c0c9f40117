import type { Option } from '#shared/fight.ts';
import { darknessField } from '../../d6/initiative/fight/interventions.ts';
import { initiativeFights } from '../../d6/initiative/fight/rules.ts';
import type { Fighter, InitiativeFight } from '../../d6/initiative/fight/state.ts';
import { mechanicsOf, wordReport } from '../../d6/skirmish.ts';
import type { D6Ruleset } from '../../d6/style.ts';
import { optionTo } from '../../encounter/fields.ts';
import type { FightRules } from '../../encounter/fight-rules.ts';
import { wordings } from '../../d6/initiative/fight/wording.ts';
import { raftOptions, raftTasks, raftWordings, steer } from './raft.ts';

interface XCorpsFight extends InitiativeFight {
  /** Every engine and electronic device has stopped. */
  blackout?: boolean;
}

const allWordings = { ...wordings, ...raftWordings };

/** Ours: the text says only that the lights go out. */
const BLACKOUT_DARKNESS = 6;

function blackoutOption({ blackout, darkness }: XCorpsFight): Option {
  return optionTo(
    'blackout',
    blackout ? 'End the blackout' : 'Blackout',
    [darknessField(blackout ? 0 : Math.max(darkness, BLACKOUT_DARKNESS))],
    'A landing ship stops every engine, light and electronic device nearby.',
  );
}

function blackoutTags({ profile }: Fighter): string[] {
  return [...(profile.craft ? ['Engine dead'] : []), ...(profile.darkVision === 0 ? ['No electronics'] : [])];
}

/** The initiative style, with the set pieces of the two adventures: the raft and the blackout. */
export function xCorpsFights(ruleset: D6Ruleset): FightRules<XCorpsFight> {
  const style = initiativeFights(ruleset);
  return {
    ...style,
    tasks: { ...style.tasks, ...raftTasks({ ...mechanicsOf(ruleset.dice), ruleset }) },
    word: (fight, event) => wordReport(allWordings, fight, event),
    describe(fight, fighter) {
      const { tags, stats } = style.describe(fight, fighter);
      return { tags: fight.blackout ? [...tags, ...blackoutTags(fighter)] : tags, stats };
    },
    interventions: (fight) => [
      ...style.interventions(fight),
      ...raftOptions(ruleset, fight),
      blackoutOption(fight),
    ],
    intervene(fight, choice) {
      if (choice.action === 'steer') return steer(ruleset, fight, { ...choice });
      if (choice.action !== 'blackout') return style.intervene(fight, choice);
      fight.blackout = !fight.blackout;
      style.intervene(fight, { ...choice, action: 'darkness' });
    },
  };
}
