import './prepare.js';

// npm runs scripts in the package's folder, but a campaign's path is relative to where the GM was.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../bin/muster.js');
