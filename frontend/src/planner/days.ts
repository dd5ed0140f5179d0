/** Days are `YYYY-MM-DD`. They are counted in UTC, which has no day of 23 hours. */
const dateOf = (day: string) => new Date(`${day}T00:00Z`);
const dayOf = (date: Date) => date.toISOString().slice(0, 10);

export const today = () => new Date().toLocaleDateString("sv");
export const isDay = (text: string) => /^[1-8]\d{3}-\d\d-\d\d$/.test(text) && dateOf(text).toJSON()?.startsWith(text);
export const after = (day: string, days: number) => dayOf(new Date(dateOf(day).getTime() + days * 86_400_000));
export const named = (day: string, options: Intl.DateTimeFormatOptions) =>
  dateOf(day).toLocaleDateString(undefined, { ...options, timeZone: "UTC" });

/** The days that an arrow key moves by in a month's grid. */
export const stepOf = ({ key, altKey }: KeyboardEvent) =>
  altKey ? undefined : { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 }[key];

export function firstOfMonth(day: string, monthsOn = 0): string {
  return dayOf(new Date(Date.UTC(Number(day.slice(0, 4)), Number(day.slice(5, 7)) - 1 + monthsOn)));
}

/** The whole weeks that hold a day's month, from the weekday that the browser's language starts on. */
export function weeksAround(day: string): string[] {
  const locale = new Intl.Locale(navigator.language) as { getWeekInfo?: () => { firstDay: number } };
  const [first, next] = [firstOfMonth(day), firstOfMonth(day, 1)];
  const days = [after(first, -((dateOf(first).getUTCDay() - (locale.getWeekInfo?.().firstDay ?? 1) + 7) % 7))];
  while (days.length % 7 || after(days.at(-1)!, 1) < next) days.push(after(days.at(-1)!, 1));
  return days;
}
