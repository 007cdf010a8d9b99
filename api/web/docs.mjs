// Swagger UI, and a login that authorises it. The tokens live only in this page's memory.
import { guardTaps } from './docs.taps.mjs';

/**
 * @typedef {{username: string, role: string}} User
 * @typedef {{access_token: string, refresh_token: string, expires_in: number, user: User}} Login
 * @typedef {{headers: Record<string, string>}} SwaggerRequest
 * @typedef {object} Swagger
 * @property {(scheme: string, token: string) => void} preauthorizeApiKey
 * @property {{logout: (schemes: string[]) => void}} authActions
 */

const SCHEME = 'bearer';

const form = /** @type {HTMLFormElement} */ (document.getElementById('log-in'));
const logOutButton = /** @type {HTMLElement} */ (document.getElementById('log-out'));
const statusLine = /** @type {HTMLElement} */ (document.getElementById('status'));

/** @type {Login | undefined} */
let login;
let renewAt = 0;
/** @type {Promise<void> | undefined} */
let renewal;

/** @type {() => void} */
let noteLoaded = () => {};
/** Swagger UI takes a token only once it has read the contract. @type {Promise<void>} */
const loaded = new Promise((resolve) => (noteLoaded = resolve));

/** @type {(options: object) => Swagger} */
const startSwagger = Reflect.get(window, 'SwaggerUIBundle');
const swagger = startSwagger({
  url: '/openapi.json',
  dom_id: '#swagger',
  deepLinking: true,
  docExpansion: 'none',
  defaultModelsExpandDepth: 0,
  filter: true,
  tagsSorter: 'alpha',
  tryItOutEnabled: true,
  validatorUrl: null,
  onComplete: () => noteLoaded(),
  requestInterceptor: withFreshToken,
});

/** The server's refusal, as opposed to a failure to reach it. */
class Refusal extends Error {}

/**
 * @param {string} path
 * @param {object} body
 * @returns {Promise<Login>}
 */
async function requestLogin(path, body) {
  const headers = { 'Content-Type': 'application/json' };
  const response = await fetch(path, { method: 'POST', headers, body: JSON.stringify(body) });
  const reply = await response.json();
  if (response.ok) return reply;
  const isFinal = response.status < 500 && response.status !== 429;
  throw new (isFinal ? Refusal : Error)(`${reply.title}: ${reply.detail}`);
}

/** @param {Login | undefined} next */
function show(next) {
  login = next;
  form.hidden = Boolean(next);
  logOutButton.hidden = !next;
  statusLine.textContent = next ? `Logged in as ${next.user.username} (${next.user.role})` : '';
  if (next) {
    renewAt = Date.now() + (next.expires_in * 1000) / 2;
    swagger.preauthorizeApiKey(SCHEME, next.access_token);
  } else {
    swagger.authActions.logout([SCHEME]);
  }
}

/** @param {unknown} error */
function showError(error) {
  statusLine.textContent = error instanceof Error ? error.message : String(error);
}

/** @returns {Promise<void>} */
async function renewIfDue() {
  if (!login || Date.now() < renewAt) return;
  renewal ??= requestLogin('/v1/auth/refresh', { refresh_token: login.refresh_token })
    .then(show, (error) => {
      if (error instanceof Refusal) show(undefined);
      showError(error);
    })
    .finally(() => (renewal = undefined));
  await renewal;
}

/**
 * A token that was pasted into Swagger UI's own dialog is left alone.
 * @param {SwaggerRequest} request
 * @returns {Promise<SwaggerRequest>}
 */
async function withFreshToken(request) {
  if (!login || request.headers.Authorization !== `Bearer ${login.access_token}`) return request;
  await renewIfDue();
  if (login) request.headers.Authorization = `Bearer ${login.access_token}`;
  return request;
}

/** @returns {Promise<void>} */
async function logIn() {
  const next = await requestLogin('/v1/auth/login', Object.fromEntries(new FormData(form)));
  await loaded;
  form.reset();
  show(next);
}

/** @returns {Promise<void>} */
async function logOut() {
  await renewIfDue();
  if (!login) return;
  const headers = { Authorization: `Bearer ${login.access_token}` };
  show(undefined);
  await fetch('/v1/auth/logout', { method: 'POST', headers });
}

guardTaps();
form.addEventListener('submit', (event) => {
  event.preventDefault();
  if (form.hasAttribute('aria-busy')) return;
  form.setAttribute('aria-busy', 'true');
  statusLine.textContent = 'Logging in…';
  logIn()
    .catch(showError)
    .finally(() => form.removeAttribute('aria-busy'));
});
logOutButton.addEventListener('click', () => logOut().catch(showError));
