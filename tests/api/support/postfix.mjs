// A real Postfix on loopback, with folders of its own. It has no SMTP client, so it can only deliver
// to files.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { parseMail } from './mail.mjs';
import { inProject, makeFolder, Program, removeFolder } from './program.mjs';
import { freePort } from './proxies.mjs';
import { until } from './wait.mjs';

const LIBRARIES = inProject('build/tools/postfix/usr/lib/postfix');
const QUEUES = 'active bounce corrupt defer deferred flush hold incoming private public trace';

/** Why it cannot run here, or false. */
export const withoutPostfix =
  process.getuid() !== 0 && 'NOT TESTED: Postfix starts only as root, so run this file as root';

const idOf = (user, flag) => Number(execFileSync('id', [flag, user]));

function mainCf(folder, mailboxes) {
  const domains = new Set(mailboxes.map((address) => address.split('@')[1]));
  return `
compatibility_level = 3.6
queue_directory = ${folder}/queue
data_directory = ${folder}/data
daemon_directory = ${LIBRARIES}/sbin
shlib_directory = ${LIBRARIES}
meta_directory = ${folder}
import_environment = MAIL_CONFIG LD_LIBRARY_PATH
maillog_file_prefixes = ${folder}
maillog_file = ${folder}/log
mail_owner = daemon
setgid_group = mail
myhostname = relay.example
inet_interfaces = 127.0.0.1
inet_protocols = ipv4
mynetworks = 127.0.0.1
mydestination =
alias_maps =
default_transport = error
relay_transport = error
smtpd_peername_lookup = no
smtpd_client_connection_count_limit = 0
smtpd_relay_restrictions = reject_unauth_destination
postscreen_access_list =
postscreen_cache_map =
virtual_mailbox_base = ${folder}/mail
virtual_mailbox_domains = ${[...domains].join(' ')}
virtual_mailbox_maps = inline:{${mailboxes.map((address, n) => `${address}=${n}/`).join(' ')}}
virtual_uid_maps = static:${idOf('nobody', '-u')}
virtual_gid_maps = static:${idOf('nobody', '-g')}
`;
}

const DAEMONS = `
smtpd pass - - n - - smtpd
cleanup unix n - n - 0 cleanup
qmgr unix n - n 300 1 qmgr
rewrite unix - - n - - trivial-rewrite
bounce unix - - n - 0 bounce
defer unix - - n - 0 bounce
trace unix - - n - 0 bounce
proxymap unix - - n - - proxymap
error unix - - n - - error
virtual unix - n n - - virtual
anvil unix - - n - 1 anvil
postlog unix-dgram n - n - 1 postlogd
`;

export class Postfix {
  /** The `smtp://` URL of each door. */
  urls = {};
  #folder;
  #master;

  /** `doors` gives each listener's name its command in master.cf, such as 'smtpd -o a=b'. */
  constructor(mailboxes, doors) {
    Object.assign(this, { mailboxes, doors });
  }

  #makeFolder(path, user) {
    fs.mkdirSync(join(this.#folder, path), { recursive: true });
    fs.chownSync(join(this.#folder, path), idOf(user, '-u'), idOf(user, '-g'));
  }

  async start() {
    assert.ok(fs.existsSync(LIBRARIES), 'Postfix is missing: run .scripts/setup test');
    const folder = (this.#folder = makeFolder());
    this.#makeFolder('queue/pid', 'root');
    for (const queue of QUEUES.split(' ')) this.#makeFolder(`queue/${queue}`, 'daemon');
    this.#makeFolder('data', 'daemon');
    this.#makeFolder('mail', 'nobody');

    let services = DAEMONS;
    for (const [name, command] of Object.entries(this.doors)) {
      const address = `127.0.0.1:${await freePort()}`;
      this.urls[name] = `smtp://${address}`;
      services += `${address} inet n - n - ${command === 'postscreen' ? 1 : '-'} ${command}\n`;
    }
    const files = { 'main.cf': mainCf(folder, this.mailboxes), 'master.cf': services, log: '' };
    for (const [name, text] of Object.entries(files)) {
      fs.writeFileSync(join(folder, name), text);
      // It waits for a file that is new to stop changing.
      fs.utimesSync(join(folder, name), 0, 0);
    }

    // It ends its own process group when it stops, so it must lead one.
    const options = { env: { LD_LIBRARY_PATH: LIBRARIES }, detached: true };
    this.#master = new Program(join(LIBRARIES, 'sbin/master'), ['-c', folder, '-s'], options);
    await until(() => this.log.includes('daemon started') || !this.#master.running);
    assert.ok(this.#master.running, this.#master.stderr + this.log);
  }

  get log() {
    return fs.readFileSync(join(this.#folder, 'log'), 'utf8');
  }

  /** Waits for a mailbox to have something, and gives all that it has. */
  async delivered(address) {
    const box = join(this.#folder, 'mail', String(this.mailboxes.indexOf(address)), 'new');
    await until(() => fs.existsSync(box) && fs.readdirSync(box).length > 0);
    return Promise.all(
      fs.readdirSync(box).map((name) => parseMail(fs.readFileSync(join(box, name)))),
    );
  }

  async remove() {
    await this.#master?.signal('SIGTERM');
    if (this.#folder) removeFolder(this.#folder);
  }
}
