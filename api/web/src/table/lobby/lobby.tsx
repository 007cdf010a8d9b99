import type { JSX } from 'preact';
import { account, useTitle } from '../../shared';
import './lobby.css';
import { PlayNow } from './play-now';
import { MyTables, PublicTables } from './table-lists';
import { WithFriends } from './with-friends';
import { words } from './words';

export function Lobby(): JSX.Element {
  useTitle(words.value.title);
  return (
    <div class="page">
      <PlayNow />
      {account.value && <MyTables key={account.value.id} />}
      <div class="lobby-panels">
        <WithFriends />
        <PublicTables />
      </div>
    </div>
  );
}
