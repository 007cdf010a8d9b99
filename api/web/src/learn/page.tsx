import type { JSX } from 'preact';
import { words } from '#words/learn.page';
import { Card } from '../cards';
import { RuleSections, useRulebook } from '../puzzle';
import { Button, Loaded, useTitle, type PageProps } from '../shared';
import { LESSONS, type Lesson } from './lessons';
import './learn.css';

function Contents({ isLost }: { isLost: boolean }): JSX.Element {
  const say = words.value;
  useTitle(say.title);
  return (
    <div class="page learn">
      <div>
        <h1>{say.title}</h1>
        <p class="muted">{isLost ? say.noSuchLesson : say.pitch}</p>
      </div>
      <ol class="learn-contents">
        {LESSONS.map(({ name, cover }, index) => (
          <li key={name}>
            <a class="panel" href={`/learn/${name}`}>
              <span class="baize learn-cover">
                {cover.map((code) => (
                  <Card key={code} code={code} />
                ))}
              </span>
              <span class="learn-entry">
                <strong>
                  {index + 1}. {say.lessons[name].title}
                </strong>{' '}
                {say.lessons[name].blurb}
              </span>
            </a>
          </li>
        ))}
      </ol>
    </div>
  );
}

function Onward({ lesson }: { lesson: Lesson }): JSX.Element {
  const say = words.value;
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  return (
    <nav class="learn-onward" aria-label={say.lessonNav}>
      <Button href="/learn">{say.allLessons}</Button>
      <Button href={next ? `/learn/${next.name}` : '/'}>
        {next ? say.nextLesson({ title: say.lessons[next.name].title }) : say.play}
      </Button>
    </nav>
  );
}

function LessonPage({ lesson }: { lesson: Lesson }): JSX.Element {
  const { title } = words.value.lessons[lesson.name];
  useTitle(title);
  const rulebook = useRulebook();
  return (
    <div class="page learn">
      <h1>{title}</h1>
      <Loaded of={rulebook}>
        {(book) => (
          <div class={lesson.rules.length > 0 ? 'learn-lesson' : ''}>
            {lesson.rules.length > 0 && (
              <details class="panel learn-rules" open>
                <summary>{words.value.rules}</summary>
                <RuleSections book={book} codes={lesson.rules} />
              </details>
            )}
            <lesson.Activity book={book} />
          </div>
        )}
      </Loaded>
      <Onward lesson={lesson} />
    </div>
  );
}

export default function LearnPage({ path }: PageProps): JSX.Element {
  const lesson = LESSONS.find(({ name }) => name === path.join('/'));
  if (!lesson) return <Contents isLost={path.length > 0} />;
  return <LessonPage key={lesson.name} lesson={lesson} />;
}
