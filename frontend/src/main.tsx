import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import { queryClient } from './app/query-client';
import { showLikelyLanguage } from './lib/language';
import { sessionQuery } from './lib/session';
import './styles/index.css';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root');

/** So long, a blank page is better than "Loading" flashing by, and saves laying the page out twice. */
const SESSION_WAIT_MS = 300;

void Promise.all([
  showLikelyLanguage(navigator.languages, location.pathname === '/' ? 'first' : 'whole'),
  Promise.race([
    queryClient.query(sessionQuery).catch(() => null),
    new Promise((resolve) => setTimeout(resolve, SESSION_WAIT_MS)),
  ]),
]).then(() =>
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  ),
);
