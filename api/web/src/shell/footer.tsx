import type { JSX } from 'preact';
import { words } from '#words/shared.shell';
import { serverUrl, useLoad } from '../shared';
import { fetchPolicy } from '../shared/policy';

export function Footer(): JSX.Element {
  const policy = useLoad(fetchPolicy).data;
  const { terms, privacy, help, deleteAccount } = words.value;
  return (
    <footer class="shell-footer">
      {policy?.terms_url && <a href={policy.terms_url}>{terms}</a>}
      {policy?.privacy_url && <a href={policy.privacy_url}>{privacy}</a>}
      {policy?.support_email && <a href={`mailto:${policy.support_email}`}>{help}</a>}
      <a href={serverUrl('/delete-account')}>{deleteAccount}</a>
      <a href={serverUrl('/docs')}>API</a>
    </footer>
  );
}
