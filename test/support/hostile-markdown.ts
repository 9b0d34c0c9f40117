function filled(size: number, unit: string): string {
  return unit.repeat(Math.floor(size / Buffer.byteLength(unit)));
}

function numbered(size: number, unit: (at: number) => string): string {
  const count = Math.floor(size / unit(100_000).length);
  return Array.from({ length: count }, (_, at) => unit(at + 100_000)).join('');
}

const REPEATED = {
  'ordinary prose': 'The river is **high**, and [[Port Sorrow]] is shut. %%It is a lie.%%\n\n',
  'unclosed links': '[a](',
  'unclosed addresses': '[a](<b',
  'unclosed titles': '[a](b "',
  'unclosed pictures': '![[a',
  'open brackets': '[',
  'brackets and emphasis': '[ *a_ ',
  emphasis: '*a* ',
  'unclosed emphasis': '*a _b ',
  'unopened emphasis': 'a**b c* ',
  'touching emphasis': '*a*_b_**c**',
  'tangled emphasis': '***a**b*_**c**_*d*',
  'emphasis within emphasis': `**a ${'*b*_c_'.repeat(400)} d** `,
  asterisks: 'a*',
  backticks: '`a`` ',
  backslashes: '\\',
  entities: '&amp;&#',
  tags: 'a <a b="',
  instructions: 'a <? <![CDATA[ <!A ',
  addresses: 'www.a.org http://a.org/( a@b.org ',
  'at signs': 'a@a.',
  'one word': 'a',
  'one paragraph': 'a ',
  spaces: ' ',
  Chinese: '語',
  accents: '\u0301',
  'blank lines': '\n',
  'short lines': 'a\n',
  'short paragraphs': 'a\n\n',
  headings: '# a\n',
  'list items': '- a\n',
  'nested quotes': '>',
  'nested lists': '- ',
  'deep lines': `${'> - '.repeat(12)}a\n`,
  'quoted lines': '> a\nb\n',
  'quotes that end': '> # a\nb\n',
  'deep quotes that end': `${'>'.repeat(30)} # a\nb\n`,
  fences: '```\n',
  'unclosed definitions': '[a]: b "\n',
  'small tables': '|a|\n|-|\n\n',
  links: '[[a]]',
  'a link to a line': '[[t]]\n',
  'Markdown links': '[a](t.md)',
  'ragged tables in secrets': `%%\n${'|a'.repeat(200)}\n${'|-'.repeat(200)}\n${'b\n'.repeat(200)}%%\n`,
  'control characters': '\u0001\u200d',
  emoji: '👩‍🚀',
  rules: '***\n',
  secrets: '%%a%% ',
  redactions: '{{a}}',
  'unclosed secrets': '{{ %% <!-- ',
  'secret blocks': '> [!gm] a\n\n',
  'callouts on one line': '[!gm',
  'blocks for a player': '> [!for Mara] a\n\n',
  'hidden elements': '<div hidden>',
  'closed hidden elements': '<span hidden>a</span>',
  'open elements': '<div><p class="a">',
  'labelled lines': 'GM note: a\n',
  'secret columns': '|a|GM|\n|-|-|\n|1|2|\n\n',
  'secret fences': '```ad-secret\na\n```\n',
  'comments over text': '%%GM only%%\n',
  'comments in a line': '%%GM%% ',
  'forum codes': '[spoiler][/b]',
  'secret rows': '|GM|a|\n',
  'secret items': '- GM\n  - a\n',
  'open HTML tables': '<table><tr><th colspan=50>GM<td>',
  'ordinary callouts': '> [!note] a\n',
  'secret headings': '## GM notes\n',
};

/** Markdown that is hard on a parser, a writer or a page, each made to about a number of bytes. */
export const HOSTILE_MARKDOWN: Record<string, (size: number) => string> = {
  ...Object.fromEntries(
    Object.entries(REPEATED).map(([name, unit]) => [name, (size: number) => `a\n\n${filled(size, unit)}z`]),
  ),
  'a long table': (size) => `|a|b|\n|-|-|\n${filled(size, '|1|2|\n')}`,
  'a wide table': (size) => ['|a', '|-', '|1'].map((cell) => filled(size / 3, cell)).join('\n'),
  'a table of missing cells': (size) =>
    ['|a', '|-', '\nb']
      .map((cell) => filled(size / 3, cell))
      .join('\n')
      .replace('\n\n', '\n'),
  'nested emphasis': (size) => `${filled(size / 2, '*a ')}b${filled(size / 2, ' a*')}`,
  'nested pictures': (size) => `${filled(size / 2, '![a')}b${filled(size / 2, '](c)')}`,
  'nested secrets': (size) => `${filled(size / 2, '{{')}b${filled(size / 2, '}}')}`,
  'lazy lines': (size) => `${'>'.repeat(30)} a\n${filled(size, 'lazy line\n')}`,
  'a long code block': (size) => `\`\`\`\n${filled(size, 'a `b`\n')}`,
  'a long heading': (size) => `# a${filled(size, ' ')}b #`,
  'one address, often': (size) => `[a]: http://a.org/${filled(size / 2, 'b')}\n\n${filled(size / 2, '[a] ')}`,
  'one address, in many paragraphs': (size) =>
    `[a]: http://a.org/${filled(size / 60, 'b')}\n\n${filled(size * 0.98, '[a]\n\n')}`,
  'one link, with many labels': (size) => numbered(size, (at) => `[[t|${at}]] `),
  'different words': (size) => numbered(size, (at) => `${(at ** 2).toString(36)} `),
  definitions: (size) => numbered(size, (at) => `[${at}]: b\n`),
  footnotes: (size) => numbered(size, (at) => `[^${at}]\n\n[^${at}]: b\n\n`),
  'different links': (size) => numbered(size, (at) => `[[${at}]] `),
  'front matter': (size) => `---\n${numbered(size, (at) => `k${at}: v\n`)}---\na`,
};
