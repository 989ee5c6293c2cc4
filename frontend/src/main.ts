import { mount } from 'svelte';
import App from './App.svelte';
import { loadLanguage } from './text/catalogue';
import './theme/fonts.css';
import './theme/screen-height';
import './theme/theme.css';
import './theme/forms.css';

// A language that cannot be fetched leaves the app in English.
void loadLanguage(navigator.languages).finally(() => {
  const target = document.getElementById('app');
  // check-browser.js takes it away where the app cannot run.
  if (target) mount(App, { target });
});
