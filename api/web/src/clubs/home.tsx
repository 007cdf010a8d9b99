// A club's first page, which is the only one for those who are no members.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words as common } from '#words/clubs.common';
import { words } from '#words/clubs.home';
import { words as people } from '#words/shared.people';
import { account, Button, type Load, Panel, shareText } from '../shared';
import { Person } from '../shared/people/person';
import { ClubReportDialog } from '../shared/people/report';
import { RuleBadges } from '../table/rule-badges';
import { Championships } from './championships';
import { LeaveButton, WayIn } from './membership';
import { addressOf, type Club, type ClubProps, isMember, isOrganiser } from './model';
import { Tables } from './tables';

export function Home({ club, load }: ClubProps & { load: Load<Club> }): JSX.Element {
  const say = words.value;
  const [isReporting, setReporting] = useState(false);
  const url = new URL(addressOf(club), location.href).href;
  return (
    <>
      {isMember(club) ? (
        <Tables club={club} />
      ) : (
        <Panel>
          <WayIn club={club} load={load} />
        </Panel>
      )}
      <Championships club={club} />
      <Panel title={say.about}>
        {club.description && (
          <p class="club-description" dir="auto">
            {club.description}
          </p>
        )}
        {!isMember(club) && (
          <>
            <h3>{common.value.rules}</h3>
            <RuleBadges table={club} />
          </>
        )}
        <h3>{say.organisers}</h3>
        <ul class="list">
          {club.organisers.map((user) => (
            <li key={user.id}>
              <Person user={user} />
            </li>
          ))}
        </ul>
        <div class="row">
          <Button small icon="share" onClick={() => shareText({ text: club.name, url })}>
            {say.share}
          </Button>
          {isMember(club) && <LeaveButton club={club} load={load} />}
          {account.value && !isOrganiser(club) && (
            <Button small kind="quiet" icon="flag" onClick={() => setReporting(true)}>
              {people.value.report}
            </Button>
          )}
        </div>
      </Panel>
      {isReporting && <ClubReportDialog club={club} onClose={() => setReporting(false)} />}
    </>
  );
}
