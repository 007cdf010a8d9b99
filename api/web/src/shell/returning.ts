// Whether the person at a table's link may have an account, and should be asked before becoming a guest.
import { account, deviceToken } from '../shared/login';

let hasSeenMember = false;
account.subscribe((user) => (hasSeenMember ||= user?.guest === false));

/** Only a login with a password leaves a device token. */
export const isLoggedOutMember = (): boolean =>
  !account.value && (hasSeenMember || deviceToken.value !== null);
