import { navigate } from '../shared';

const PAGES = { verify_email: '/you/confirm-email', reset_password: '/you/reset-password' };

/** A mail's link may be to any of our addresses: what follows its # says what it is for. */
export function followMailedLink({ hash }: { hash: string }): void {
  for (const [name, page] of Object.entries(PAGES)) {
    if (hash.startsWith(`${name}=`) && location.pathname !== page)
      navigate(`${page}#${hash}`, { replace: true });
  }
}
