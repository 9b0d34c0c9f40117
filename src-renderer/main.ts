import '@fontsource-variable/source-sans-3/wght.css';
import '@fontsource-variable/source-sans-3/wght-italic.css';
import '@fontsource/barlow-condensed/600.css';
import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import { mount } from 'svelte';
import App from './app/App.svelte';

// A form's handler calls the API. No form is ever sent anywhere.
addEventListener('submit', (event) => event.preventDefault(), { capture: true });

mount(App, { target: document.body });
