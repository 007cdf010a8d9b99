// Reports and what staff do about them, as several test files need them.
import { listed } from './social.mjs';

export const reportCheating = (client, subject, game, comment) =>
  client.post('/v1/reports', {
    kind: 'user',
    user: subject.id,
    reason: 'cheating',
    game: game.id,
    comment,
  });

export const reportMessage = (client, { id }, reason = 'abuse') =>
  client.post('/v1/reports', { kind: 'message', message: id, reason });

export const closeReport = (staff, { id }, decision) =>
  staff.put(`/v1/admin/reports/${id}/resolution`, decision);

export const sanction = (staff, { id }, terms) =>
  staff.post(`/v1/admin/users/${id}/sanctions`, terms);

export const endTable = (staff, { id }, reason = 'Stuck') =>
  staff.post(`/v1/admin/tables/${id}/end`, { reason });

export const voidRatings = (staff, { id }) => staff.delete(`/v1/admin/games/${id}/ratings`);

export const noticesOf = (client) => client.get('/v1/me/notices');

export const audited = (admin, action) => listed(admin, `/v1/admin/audit?action=${action}`);
