import { deleteCharBackward, deleteCharForward, moveLineUp } from '@codemirror/commands';
import { EditorState } from '@codemirror/state';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { withoutSecrets } from '#shared/markdown/parse.ts';
import { guard } from '#renderer/ui/markdown/editor/guard.ts';

const COMMANDS = { '⌫': deleteCharBackward, '⌦': deleteCharForward, '↑': moveLineUp };

/** `‸` is the cursor, and two of them a selection. A step is keys to press, a place to click, or text to paste. */
function after(marked, ...steps) {
  const [anchor, last] = [marked.indexOf('‸'), marked.lastIndexOf('‸')];
  const selection = { anchor, head: Math.max(anchor, last - 1) };
  let state = EditorState.create({ doc: marked.replaceAll('‸', ''), selection, extensions: guard });
  const dispatch = (transaction) => (state = transaction.state);
  const put = (text, userEvent) => dispatch(state.update(state.replaceSelection(text), { userEvent }));
  for (const step of steps) {
    if (step.paste) put(step.paste, 'input.paste');
    else if (step.before)
      dispatch(state.update({ selection: { anchor: state.doc.toString().indexOf(step.before) } }));
    else
      for (const key of step)
        if (key in COMMANDS) COMMANDS[key]({ state, dispatch });
        else put(key, 'input.type');
  }
  return state.doc.toString();
}

test.each([
  ['Open‸\n## GM notes\nlies', '⌦'],
  ['‸%%A%% and %%B%%', '⌦'],
  ['%%A%% and %‸%B%%', '⌫'],
  ['%‸%A%%', 'x'],
  ['‸> [!gm]\n‸> lies', '⌫'],
  ['GM:‸ lies', '⌫'],
  ['lies #gm-only‸', '⌫'],
  ['Up %%‸ lies', '⌫'],
  ['> [!gm]\n> lies‸', '↑'],
])('in %j, %s is refused', (marked, key) => {
  expect(after(marked, key)).toBe(marked.replaceAll('‸', ''));
});

test.each([
  ['> [!gm]\n‸> lies', '\n', '> [!gm]\n>\n> lies'],
  ['> [!gm]\n>‸\n> lies', '⌫', '> [!gm]\n> lies'],
  ['> [!gm]\n> a ‸\n\nOpen', { paste: 'one\n\ntwo' }, '> [!gm]\n> a one\n>\n> two\n\nOpen'],
  ['> [!for Mara]\n> ‸b', { paste: 'one\n\ntwo ' }, '> [!for Mara]\n> one\n>\n> two b'],
  ['GM note: a ‸', { paste: 'one\n\ntwo' }, 'GM note: a %%one\n\ntwo%%'],
  ['%%a ‸ b%%', { paste: '%%lies%%' }, '%%a lies b%%'],
  ['%%a‸b%%', '%%', '%%a%%%%b%%'],
])('in %j, %j is kept hidden', (marked, step, expected) => {
  expect(after(marked, step)).toBe(expected);
});

test.each([
  '%%a lie%%',
  '{{a lie}}',
  '<!-- a lie -->',
  '(GM: a lie)',
  '<span hidden>a lie</span>',
  '[spoiler]a lie[/spoiler]',
  '> [!gm]\n> a lie\n\nShown',
  '> [!note] Tides',
  '> [!for Mara]\n> a lie\n\n',
  '```ad-gm\na lie\n```\n',
  '%% GM start %%\na lie\n%% GM end %%',
  '## Secret Garden\n',
  '## GM notes\na lie\n\n## Next\n',
  'GM screens are for sale.',
])('%j is typed key by key above other text, and taken back the same way', (text) => {
  const rest = ' open\n\nMore %%old%% and.%%older%% end';
  expect(after(`‸${rest}`, text)).toBe(text + rest);
  expect(after(`‸${rest}`, text, '⌫'.repeat(text.length))).toBe(rest);
});

test.each([
  ['‸a b.%%old%% c', ['%%new%% '], '%%new%% a b.%%old%% c'],
  ['a ‸b c %%old%% d', ['%%', { before: ' c' }, '%%'], 'a %%b%% c %%old%% d'],
  ['Up {{lies‸ and open', ['}}'], 'Up {{lies}} and open'],
  ['a ‸%%lies%%‸ b', ['⌫'], 'a  b'],
  ['a %%lies%%‸ b %%old%%', ['⌫'.repeat(8)], 'a  b %%old%%'],
  ['a ‸%%lies%% b.%%old%%', ['⌦'.repeat(7)], 'a  b.%%old%%'],
  ['a\n\n## GM notes\nlies‸', ['⌫'.repeat(16)], 'a\n\n'],
  ['a\n\nGM note: lies‸', ['⌫'.repeat(13)], 'a\n\n'],
  ['a\n\n> [!gm]\n> lies‸', ['⌫'.repeat(14)], 'a\n\n'],
  ['## GM notes\nlies\n\n‸', [{ paste: '## Next\n\nOpen' }], '## GM notes\nlies\n\n## Next\n\nOpen'],
])('%j is edited as usual by %j', (marked, steps, expected) => {
  expect(after(marked, ...steps)).toBe(expected);
});

test('a secret that was just typed is guarded once the cursor moves', () => {
  expect(after('‸', 'GM: lies', { before: 'GM' }, '⌦')).toBe('GM: lies');
});

test('no run of keys, anywhere, uncovers a secret', async () => {
  const part = fc.constantFrom(
    'a %%Z%% b',
    'a.%%Z%%',
    '{{Z}}',
    '> [!gm]\n> Z\n> Z',
    '## GM notes\nZ\n## b',
    'GM: Z',
    '(GM: Z)',
  );
  const text = fc.array(part, { minLength: 1, maxLength: 3 }).map((parts) => parts.join('\n\n'));
  const keys = fc.string({ unit: fc.constantFrom(...'⌫⌦↑\n%{}># a)'), maxLength: 6 });
  await fc.assert(
    fc.property(text, fc.nat(), keys, (source, place, pressed) => {
      const at = place % source.length;
      expect(withoutSecrets(after(`${source.slice(0, at)}‸${source.slice(at)}`, pressed))).not.toContain('Z');
    }),
    { seed: 1, numRuns: 3000 },
  );
});
