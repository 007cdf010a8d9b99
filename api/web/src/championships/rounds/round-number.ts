import { useQuery } from '../../shared';
import { countIn } from '../../shared/settled-query';
import { useChampionship } from '../context';

/** The round that the address names, or else the latest. */
export function useRoundNumber(): [number, (number: number) => void] {
  const latest = useChampionship().tournament.rounds_paired;
  const [given, set] = useQuery('round', '');
  return [countIn(given, latest) || latest, (number) => set(number < latest ? `${number}` : '')];
}
