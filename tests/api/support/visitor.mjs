// Clients with addresses of their own. The tests are the proxy, so a header says which.
import { Client } from './client.mjs';

export const BEHIND_PROXY = { TRUSTED_PROXIES: '127.0.0.1' };

export const addressed = (number) => ({ 'x-forwarded-for': `192.0.2.${number}` });

export class Visitor extends Client {
  constructor(server, address) {
    super(server);
    this.headers = addressed(address);
  }

  static async signUp(server, address) {
    const visitor = new Visitor(server, address);
    visitor.login = await visitor.post('/v1/auth/guest');
    return visitor;
  }

  request(method, path, options = {}) {
    const headers = { ...this.headers, ...options.headers };
    return super.request(method, path, { ...options, headers });
  }

  open(headers) {
    return super.open({ ...this.headers, ...headers });
  }
}
