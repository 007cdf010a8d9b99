// What staff can take off a profile.
import { api } from '../shared';

export const PROFILE_REMOVALS = {
  avatar: (id: string) => api.delete('/v1/admin/users/{id}/avatar', { path: { id } }),
  bio: (id: string) => api.delete('/v1/admin/users/{id}/bio', { path: { id } }),
  username: (id: string) => api.delete('/v1/admin/users/{id}/username', { path: { id } }),
};
