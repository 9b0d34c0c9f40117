import '@fontsource-variable/source-sans-3/wght.css';
import '@fontsource-variable/source-sans-3/wght-italic.css';
import '@fontsource/barlow-condensed/600.css';
import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import { mount } from 'svelte';
import PlayerWindow from './features/player-screen/PlayerWindow.svelte';

mount(PlayerWindow, { target: document.body });
