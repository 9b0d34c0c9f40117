export { build as default } from '../../scripts/set-up.js';
