import { count, type Question } from "@devtools-kit/core/portable";
import { useEffect, useRef, useState } from "preact/hooks";
import { Files } from "../diff/files.js";
import { Action } from "../parts/action.js";
import { Icon } from "../parts/icon.js";
import { Problem, showToast } from "../parts/notices.js";
import { Block, visible, visibleName } from "../parts/text.js";
import { Time, useSecondsLeft } from "../parts/time.js";
import { type Resource, send } from "../server/requests.js";

const RULES_NAMED = 5;

interface Answer {
  allow: boolean;
  always?: boolean;
  reason?: string;
}

export function Questions({ data, error }: Resource<{ questions: Question[] }>) {
  const questions = data?.questions ?? [];
  if (questions.length === 0 && !error) return null;
  return (
    <section id="questions" tabIndex={-1} aria-labelledby="questions-title">
      <h2 id="questions-title">{count(questions.length, "open question")}</h2>
      <Problem error={error} />
      {questions.map((question, at) => (
        <Card key={question.id} question={question} position={at} />
      ))}
    </section>
  );
}

function Card({ question, position }: { question: Question; position: number }) {
  const { id, tool, reason, command, has_diff, workspace, time } = question;
  const secondsLeft = useSecondsLeft(question.waits_until);
  const [isOpen, setOpen] = useState(position === 0 || secondsLeft > 0);
  useEffect(() => {
    if (position === 0 || question.waits_until) setOpen(true);
  }, [position, question.waits_until]);
  return (
    <article class={`question ${secondsLeft > 0 ? "waiting" : ""}`} aria-labelledby={`question-${id}`}>
      <h3>
        <button type="button" class="bare" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <Icon name="chevron" />
          <span id={`question-${id}`} class="asks">
            <strong>Allow {visibleName(tool)}?</strong> {visible(reason)}
          </span>
          <span class="when">{secondsLeft > 0 ? `waits ${secondsLeft} s more` : <Time time={time} withDay />}</span>
        </button>
      </h3>
      {isOpen && (
        <>
          <div class="subject">
            {workspace && <p class="quiet">In {visibleName(workspace)}</p>}
            {command && <Block label="Command" text={command} prompt />}
            {question.arguments && <Block label="Arguments" text={question.arguments} />}
            {has_diff && <Files route={`/v1/questions/${id}`} parts={[]} compact />}
          </div>
          <Answers question={question} position={position} isWaiting={secondsLeft > 0} />
        </>
      )}
    </article>
  );
}

function Answers({ question, position, isWaiting }: { question: Question; position: number; isWaiting: boolean }) {
  const { id, rules } = question;
  const [isAnswered, setAnswered] = useState(false);
  const reason = useRef<HTMLInputElement>(null);
  // Another call may have asked the same.
  useEffect(() => setAnswered(false), [question]);

  async function answer(given: Answer) {
    if (isAnswered) return;
    setAnswered(true);
    const result = await send("POST", `/v1/approvals/${id}`, given);
    const isLate = !result.success && result.error.code === "not_found";
    const message = "That question is no longer open, so this answer did not count.";
    showToast(isLate ? { ...result, error: { ...result.error, message } } : result);
    if (!result.success) setAnswered(false);
    // The buttons are about to go. The focus must not land on the next question's.
    else document.querySelector<HTMLElement>("main")?.focus({ preventScroll: true });
  }
  const refuse = () => answer({ allow: false, reason: reason.current?.value });
  // The same question can be back at once, for another call. A double click must not answer that too.
  const common = { meaning: `${position} ${isAnswered} ${question.time}`, disabled: isAnswered };
  return (
    <div class="answering">
      <div class="answers">
        <Action {...common} look="primary" act={() => answer({ allow: true })}>
          Allow once
        </Action>
        <Action {...common} act={() => answer({ allow: true, always: true })}>
          Allow always
        </Action>
        <span class="refusal">
          <input
            ref={reason}
            aria-label="Reason for a no"
            placeholder="Why not? The agent reads it."
            maxLength={2000}
            onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && refuse()}
          />
          <Action {...common} look="danger" act={refuse}>
            Refuse
          </Action>
        </span>
      </div>
      <p class="small-print">
        {!isWaiting && "The call is not waiting: after a yes, the agent has to make it again. "}
        Always saves <code>{visible(rules.slice(0, RULES_NAMED).join(", "))}</code>
        {rules.length > RULES_NAMED && ` and ${count(rules.length - RULES_NAMED, "more rule")}`}
      </p>
    </div>
  );
}
