import { draft, type Kept } from "../state/kept.svelte";

const MOST_WAITING = 8;
const SHOWN_CHARS = 2_000;

/** Something that the page wants done, with no proof that the person clicked. */
export interface Question {
  /** Words that follow "The page wants to". */
  does: string;
  lines: string[];
  verb: "Send" | "Save" | "Open";
  requestId?: string;
  answer: (agrees: boolean) => void;
}

/** What one opening of a page waits for the person to confirm. */
export class Questions {
  all = $state.raw<Question[]>([]);
  /** The actions among them, kept so that the person hears of those that a reload drops. Saves have the outbox. */
  #actions: Kept<string>;

  constructor(
    slug: string,
    private readonly log: (why: string) => void,
  ) {
    this.#actions = draft("unconfirmed actions", slug);
  }

  ask(asked: Omit<Question, "answer">): Promise<boolean> {
    if (this.all.length >= MOST_WAITING) return Promise.resolve(false);
    return new Promise((resolve) => {
      const answer = (agrees: boolean) => {
        this.#keep(this.all.filter((other) => other.answer !== answer));
        if (!agrees) this.log(`Not confirmed: The page wants to ${asked.does}.`);
        resolve(agrees);
      };
      this.#keep([...this.all, { ...asked, lines: shortened(asked.lines), answer }]);
    });
  }

  withdrawSaves() {
    this.#keep(this.all.filter(({ verb }) => verb !== "Save"));
  }

  /** What to tell the person, once, of the actions that still waited when the page was closed. */
  takeDropped(): string {
    const dropped = this.#actions.value;
    this.#actions.value = "";
    return dropped && `The page wanted to ${dropped}, and was closed before you confirmed that. Nothing was sent.`;
  }

  #keep(questions: Question[]) {
    this.all = questions;
    const actions = questions.filter(({ verb }) => verb === "Send").map(({ does }) => does);
    this.#actions.value = actions.filter((does, at) => actions.indexOf(does) === at).join(" and ");
  }
}

function shortened(lines: string[]): string[] {
  const text = lines.map((line) => line.replace(/\s+/g, " ")).join("\n");
  const left = text.length - SHOWN_CHARS;
  return (left > 0 ? `${text.slice(0, SHOWN_CHARS)}… and ${left} more characters` : text).split("\n").filter(Boolean);
}
