import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../buttons';

interface PickerProps {
  label: string;
  busy?: boolean;
  onPick: (file: File) => void;
}

/** A button that asks for a file of a kind that the server takes as a picture. */
export function PicturePicker({ label, busy, onPick }: PickerProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  function onPicked({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.files?.length) onPick(input.files[0]);
    input.value = '';
  }
  return (
    <>
      <Button small busy={busy} onClick={() => picker.current?.click()}>
        {label}
      </Button>
      <input
        ref={picker}
        type="file"
        accept="image/jpeg,image/png,image/webp"
        hidden
        onChange={onPicked}
      />
    </>
  );
}
