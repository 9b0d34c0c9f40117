import { build, install } from './set-up.js';

// It installs too, because a global install from git runs this in a clone that has no build tools.
install();
build();
