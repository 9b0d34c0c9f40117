import { spawn } from 'node:child_process';
import { dirname } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '#main/files/resources.ts';
import { newCampaign } from '#test/support/campaign.ts';

// Other systems always have a display.
test.runIf(process.platform === 'linux')(
  'with no display, npm start says so and serves the built app',
  async () => {
    const { path } = await newCampaign('atz');
    const child = spawn(process.execPath, ['scripts/start.js', 'test.muster'], {
      cwd: packagePath('.'),
      env: { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '', INIT_CWD: dirname(path) },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    onTestFinished(() => child.kill());
    let said = '';
    for await (const chunk of child.stdout) if (/http:\S+\n/.test((said += chunk))) break;
    expect(said).toMatch(/There is no display.*\nMuster is at http:/);

    const [url] = /http:\S+/.exec(said);
    expect(await (await fetch(url)).text()).toContain('<title>Muster</title>');
    const state = await fetch(`${url}api`, { method: 'POST', body: '{"name":"app/state"}' });
    expect((await state.json()).result.path).toBe(path);
  },
);
