import { mount } from 'svelte';
import App from './App.svelte';
import { loadLanguage } from './text/catalogue';
import './theme/fonts.css';
import './theme/theme.css';
import './theme/forms.css';

// A language that cannot be fetched leaves the app in English.
void loadLanguage(navigator.languages).finally(() => {
  mount(App, { target: document.getElementById('app') ?? document.body });
});
