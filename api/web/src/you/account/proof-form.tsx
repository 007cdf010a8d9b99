// An export or a deletion that proves whose account it is in the request, and so works during a ban.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#words/you.account';
import { Choice, confirmFirst, Form, optionsOf, type Typed, useAction } from '../../shared';
import { anonymousApi } from '../../shared/api';
import { deviceToken } from '../../shared/login';
import { saveExport } from './data';

type Proof = { code: string } | { username: string; password: string } | { refresh_token?: string };

interface ProofFormProps {
  proofOf: (typed: Typed) => Proof;
  onDeleted: () => unknown;
  /** What stands between the wish and the form. */
  before?: ComponentChildren;
  children?: ComponentChildren;
}

export function ProofForm({ proofOf, onDeleted, before, children }: ProofFormProps): JSX.Element {
  const say = words.value;
  const [wish, setWish] = useState<keyof typeof say.wishes>('delete');
  const send = useAction(async (typed: Typed) => {
    const proof = proofOf(typed);
    const body =
      'password' in proof ? { ...proof, device_token: deviceToken.value ?? undefined } : proof;
    if (wish === 'export')
      return saveExport(await anonymousApi.post('/v1/account/export', { body }));
    const question = { title: say.deleteMine, text: say.deleteEffects, action: say.deleteForGood };
    if (!(await confirmFirst({ ...question, danger: true }))) return;
    await anonymousApi.post('/v1/account/deletion', { body });
    await onDeleted();
  });
  return (
    <>
      <Choice label={say.wish} value={wish} options={optionsOf(say.wishes)} onChange={setWish} />
      {before}
      <Form
        action={send}
        submit={wish === 'delete' ? say.deleteMine : say.download}
        danger={wish === 'delete'}
      >
        {children}
      </Form>
    </>
  );
}
