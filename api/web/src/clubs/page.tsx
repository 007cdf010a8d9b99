import './clubs.css';
import type { JSX } from 'preact';
import { NotFound, type PageProps } from '../shared';
import { ClubPage, isSection } from './club';
import { Directory } from './directory';
import { FoundingPage } from './founding';

const ID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

export default function ClubsArea({ path }: PageProps): JSX.Element {
  const [id, section = 'home'] = path;
  if (path.length === 0) return <Directory />;
  if (path.length === 1 && id === 'new') return <FoundingPage />;
  if (path.length > 2 || !ID.test(id) || !isSection(section)) return <NotFound />;
  return <ClubPage key={id} id={id} section={section} />;
}
