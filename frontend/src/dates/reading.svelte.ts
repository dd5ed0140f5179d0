import { api, got } from "../api/client";
import type { Meaning, TitleReading } from "../api/schema";
import { today } from "../planner/days";
import { dayName } from "../words";

/** A new todo's title, with the day and repeat that were typed in it. */
export type Entry = { title: string } & Partial<Meaning>;

export function describe({ due, repeat }: Meaning): string {
  return repeat ? `${repeat} · ${dayName(due, true)}` : dayName(due, true);
}

/** What the server makes of a text while it is typed. Make it in a component. */
export class Reading<T> {
  /** It stays until the answer for a newer text has come. */
  value = $state.raw<T>();
  #last?: { text: string; answer: Promise<T> };

  constructor(
    text: () => string,
    private readonly ask: (text: string) => Promise<T>,
  ) {
    $effect(() => {
      let isNewest = true;
      const show = (value?: T) => isNewest && (this.value = value);
      if (text().trim()) this.of(text()).then(show, () => show());
      else this.value = this.#last = undefined;
      return () => (isNewest = false);
    });
  }

  /** Enter can come before the answer. */
  of(text: string): Promise<T> {
    if (this.#last?.text !== text) this.#last = { text, answer: this.ask(text) };
    return this.#last.answer;
  }
}

/** The day or repeat that a title ends in, unless the person has refused it. Make it in a component. */
export class TypedTitle {
  readonly #reading: Reading<TitleReading>;
  #refused = $state.raw<Meaning[]>([]);

  constructor(private readonly text: () => string) {
    // The title can be saved as it is, and saving says what is wrong if it cannot.
    this.#reading = new Reading(text, (text) =>
      got(api.GET("/api/dates/title", { params: { query: { text, today: today() } } })).catch(() => ({
        title: text,
        meanings: [],
      })),
    );
    $effect(() => {
      if (!text()) this.#refused = [];
    });
  }

  /** The first is the one that counts. */
  get meanings(): Meaning[] {
    return without(this.#refused, this.#reading.value?.meanings ?? []);
  }

  get title(): string {
    return this.meanings.length ? this.#reading.value!.title : this.text().trim();
  }

  refuse(meanings = this.meanings) {
    this.#refused = [...this.#refused, ...meanings];
  }

  /** For the text as it is at the call, so that the next one can be typed meanwhile. */
  async entry(): Promise<Entry> {
    const [typed, refused] = [this.text(), this.#refused];
    const { title, meanings } = await this.#reading.of(typed);
    const [meaning] = without(refused, meanings);
    return meaning ? { title, ...meaning } : { title: typed };
  }
}

function without(refused: Meaning[], meanings: Meaning[]): Meaning[] {
  return meanings.filter(({ due, repeat }) => !refused.some((no) => no.due === due && no.repeat === repeat));
}
