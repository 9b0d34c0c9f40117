/** A place where a game's text is silent or at odds with itself, and the GM chooses. */
export interface HouseRule {
  id: string;
  name: string;
  /** One sentence on what it changes. */
  effect: string;
  /** The first is the default. */
  choices: [HouseRuleChoice, ...HouseRuleChoice[]];
}

export interface HouseRuleChoice {
  id: string;
  name: string;
}

/** The choice in force for each house rule, by id. */
export type Switches = Readonly<Record<string, string>>;
