import { BLOT, REVEALED_BLOT } from './secret.ts';

const GM = String.raw`[gd]ms?|(?:game|dungeon) ?masters?|[gd]m(?:only|notes?|info|secrets?)`;
const HIDING = 'secrets?|spoilers?|hidden|private';
const OTHER_GMS = 'referees?|keepers?|storyteller|spielleiter|geheim|notes? to self';
const FILLER =
  `only notes? info information for the eyes details? section text stuff from players and alert warning
  truth lore identity agendas? motives? plans? background history knowledge plot twist s
  motivations? goals? objectives? allegiances? weakness(?:es)? past backstory purpose intentions? facts? clues?`.replace(
    /\s+/g,
    '|',
  );

const PLAYERS = '(?:players|pcs)';
const NOT = '(?:(?:do|does|must|should|may|will) not|(?:don|doesn|mustn|shouldn|won|can) ?t|cannot|never)';

const NAMES_GM = new RegExp(
  String.raw`\b(?:${[
    String.raw`(?:${GM})\b(?! \d)`,
    `(?:not for|(?:hidden|hide|kept|keep) from|unknown to|no) (?:the )?${PLAYERS}`,
    `(?:${PLAYERS}|party|characters) ${NOT} (?:yet )?(?:know|see|read|look)`,
    `${PLAYERS} (?:keep out|stop|look away)`,
    '(?:do not|don t) (?:share|show|reveal|read aloud|read out)',
    'behind the screen',
  ].join('|')})\b`,
);
const MENTIONS_HIDING = new RegExp(
  String.raw`\b(?:${HIDING}|(?:${OTHER_GMS})(?: s)? (?:only|notes?|eyes))\b`,
);
const ONLY_HIDING = new RegExp(
  `^(?:(?:${FILLER}) )*(?:${GM}|${HIDING}|${OTHER_GMS})(?: (?:${GM}|${HIDING}|${FILLER}))*$`,
);

/** `gmNotes`, `GM_notes` and `**G.M. Notes**` are all `gm notes`. */
function wordsOf(label: string): string {
  if (label.includes(REVEALED_BLOT)) return '';
  return label
    .replaceAll(BLOT, '')
    .slice(0, 300)
    .replace(/\b([gd])\.m\b/gi, '$1m')
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .replace(/\b([GD]M)(?=\p{Lu}\p{Ll})/gu, '$1 ')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** Whether a label says that something is the GM's, and nothing else: "GM notes", "Secret", "For the referee". */
export function isGmLabel(label: string): boolean {
  return ONLY_HIDING.test(wordsOf(label));
}

/** The same, where nothing but its place makes it a label. There a bare "Private" is as likely a rank. */
export function isLabelByItself(label: string): boolean {
  return isGmLabel(label) && wordsOf(label) !== 'private';
}

const LABEL_WORDS = new RegExp(
  String.raw`^(?:[^\p{L}\p{N}\n]*(?:${GM}|${HIDING}|${OTHER_GMS}|${FILLER})\b)*`,
  'iu',
);

/** How far a text opens with nothing but the words that labels are made of. */
export function labelLength(text: string): number {
  return LABEL_WORDS.exec(text.slice(0, 60))?.[0].length ?? 0;
}

/** Why a name such as "Cloak (hidden)" keeps its whole record from players, if it does. */
export function whyNameHides(name: string): string | undefined {
  const label = name.match(/[([][\p{L} .'’_-]{1,40}[)\]]/gu)?.find(isLabelByItself);
  return label && `its name says ${quoted(label)}`;
}

export function namesGm(label: string): boolean {
  return NAMES_GM.test(wordsOf(label));
}

/** Whether the name of a callout, class, column or property has any word for the GM or for hiding. */
export function saysGm(label: string): boolean {
  const words = wordsOf(label);
  return NAMES_GM.test(words) || MENTIONS_HIDING.test(words) || ONLY_HIDING.test(words);
}

/** A heading is often a name, so "The Hidden Valley" is open, while "Motives (secret)" and "Her secret" are not. */
export function isGmHeading(title: string): boolean {
  const words = wordsOf(title);
  if (!words) return false;
  return (
    NAMES_GM.test(words) ||
    /\b(?:secrets|spoilers?|(?:s|his|her|their) secret$)\b/.test(words) ||
    title
      .slice(0, 300)
      .split(/[()[\]:#–—]| - /)
      .some(isGmLabel)
  );
}

const SAYS_OPEN =
  /^(?:dg )?(?:publish(?:ed)?|public|shared?|visible|revealed|identified|known|show)(?: (?:to|with|by))?(?: players)?$|^(?:for )?players? ?(?:visible|facing|known?|can see)$/;
const SAYS_WHO = /^(?:visibility|audience|access|privacy|permissions?|visible to|status)$/;

/** Whether a property or a cell says that its whole record is hidden: `secret: yes`, `publish: false`, `visibility: GM`. */
export function hidesRecord(name: string, value: string): boolean {
  const words = wordsOf(name);
  if (SAYS_WHO.test(words)) return isGmLabel(value);
  if (SAYS_OPEN.test(words)) return /^(?:no?|false|0)$/i.test(value);
  return (
    /^(?:y|yes|true|x|1|✓|✔)$/i.test(value) && (words === 'hide' || isGmLabel(words.replace(/^is /, '')))
  );
}

/** A label as a reason quotes it. */
export function quoted(label: string): string {
  return `“${label
    .replace(/\p{Co}/gu, '')
    .trim()
    .slice(0, 60)
    .toWellFormed()}”`;
}

/** Obsidian's own types, and the one for text to be read out. */
const ORDINARY =
  /^(?:note|abstract|summary|tldr|info|todo|tip|hint|important|success|check|done|question|help|faq|warning|caution|attention|failure|fail|missing|danger|error|bug|example|quote|cite|read-?aloud)$/i;

/** Why a callout or admonition is hidden, or undefined for an ordinary one. */
export function calloutFault(type: string, title: string): string | undefined {
  if (saysGm(type)) return `it is in a ${quoted(type)} callout`;
  if (!ORDINARY.test(type)) return `${quoted(type)} is not an ordinary type of callout`;
  return saysGm(title) ? `its callout is labelled ${quoted(title)}` : undefined;
}
