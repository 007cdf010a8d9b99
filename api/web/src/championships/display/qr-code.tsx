import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';

/** The blank margin that readers need, in modules. */
const QUIET_ZONE = 4;

/** Of an address on this server. */
export function QrCode({ to, label }: { to: string; label: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const code = encode(location.origin + to, { ecc: 'M', border: QUIET_ZONE });
    const squares = code.data.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return { size: code.size, path: squares.join('') };
  }, [to]);
  return (
    <svg class="champ-qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <rect width={size} height={size} fill="#fff" />
      <path d={path} />
    </svg>
  );
}
