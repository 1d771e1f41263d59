import type { JSX } from "preact";
import { asPng, save } from "../files";
import type { Subject } from "../library/requests";
import { useJob } from "../library/use-job";
import { JobState } from "../parts";
import type { Desk } from "../source/desk";
import { WORDS } from "../words";

const SUBJECTS: Subject[] = ["start", "plan", "graph"];
const ENDINGS = ["svg", "png"] as const;

export function Pictures({ desk, title }: { desk: Desk; title: string }): JSX.Element {
  const { lang } = desk;
  const words = WORDS[lang];
  const job = useJob();
  const draw = async (subject: Subject, ending: (typeof ENDINGS)[number]): Promise<void> => {
    const source = await desk.settled();
    const svg = source && (await job.ask("picture", { text: source.text, subject, lang }));
    if (!svg) return;
    const content = ending === "svg" ? svg : await asPng(svg);
    if (content) save(`${title} - ${words.subjects[subject]}.${ending}`, content);
    else job.fail(words.tooLargeForPng);
  };
  return (
    <section class="card">
      <h2>{words.pictures}</h2>
      {SUBJECTS.map((subject) => (
        <div class="options" role="group" aria-label={words.subjects[subject]}>
          <b>{words.subjects[subject]}</b>
          {ENDINGS.map((ending) => (
            <button onClick={() => draw(subject, ending)}>{ending.toUpperCase()}</button>
          ))}
        </div>
      ))}
      <JobState job={job} words={words} />
    </section>
  );
}
