import { useEffect, useState } from "preact/hooks";

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "medium", hourCycle: "h23" });
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

const isToday = (date: Date) => date.toDateString() === new Date().toDateString();

export const dayOf = (time: string): string => (isToday(new Date(time)) ? "Today" : DAY.format(new Date(time)));

export function Time({ time, withDay }: { time: string; withDay?: boolean }) {
  const date = new Date(time);
  const day = withDay && !isToday(date) ? `${DAY.format(date)}, ` : "";
  return <time dateTime={time}>{day + TIME.format(date)}</time>;
}

/** Counts down to a time, and stays at 0. */
export function useSecondsLeft(until: string | undefined): number {
  const left = () => (until ? Math.max(0, Math.ceil((Date.parse(until) - Date.now()) / 1000)) : 0);
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = until ? setInterval(() => setTick(left()), 500) : undefined;
    return () => clearInterval(timer);
  }, [until]);
  return left();
}
