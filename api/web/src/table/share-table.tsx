import type { JSX } from 'preact';
import { words } from '#words/table.common';
import { Button, copyText, Field, serverUrl, shareText } from '../shared';
import { tableLink } from '../shared/links';

const linkTo = (code: string): string => serverUrl(tableLink({ code }));

export const shareLink = (code: string): void =>
  void shareText({ text: words.value.invitation, url: linkTo(code) });

export function ShareTable({ code }: { code: string }): JSX.Element {
  const said = words.value;
  const url = linkTo(code);
  return (
    <div class="share-table stack">
      <p>
        {said.code} <strong class="share-table-code">{code}</strong>
      </p>
      <Field label={said.link} value={url} readOnly onFocus={(it) => it.currentTarget.select()} />
      <div class="row">
        <Button icon="copy" onClick={() => void copyText(url)}>
          {said.copyLink}
        </Button>
        {'share' in navigator && (
          <Button icon="share" onClick={() => shareLink(code)}>
            {said.share}
          </Button>
        )}
      </div>
    </div>
  );
}
