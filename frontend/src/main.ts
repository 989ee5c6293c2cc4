import { mount } from 'svelte';
import App from './App.svelte';
import './theme/fonts.css';
import './theme/theme.css';
import './ui/forms.css';

mount(App, { target: document.getElementById('app') ?? document.body });
