import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

// The shell has no windows of its own to draw, which saves the tests a sixth of their work.
const NAMES = [
  'chromium-headless-shell',
  'google-chrome',
  'google-chrome-stable',
  'chromium',
  'chromium-browser',
  'microsoft-edge',
];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_APPS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

/** The browser for tests: `MUSTER_BROWSER`, an installed Chrome, Chromium or Edge, or Playwright's own. */
export function findBrowser() {
  const { MUSTER_BROWSER, PATH = '', PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': x86 } = process.env;
  const windowsFolders = [PROGRAMFILES, x86, LOCALAPPDATA].filter(Boolean);
  const installed = [
    ...NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    ...MAC_APPS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...WINDOWS_APPS.flatMap((app) => windowsFolders.map((folder) => join(folder, app))),
    chromium.executablePath(),
  ];
  return MUSTER_BROWSER ?? installed.find((path) => existsSync(path));
}
