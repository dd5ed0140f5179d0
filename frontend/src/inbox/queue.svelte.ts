import { untrack } from "svelte";
import { board, keyOf, type InboxCard } from "../state/board.svelte";
import { draft } from "../state/kept.svelte";

/** The Inbox's cards in a steady order, and the one that is open. Make one, in a component. */
export class Queue {
  cards = $state.raw<InboxCard[]>([]);
  readonly #chosen = draft("open card");
  #keys: string[] = [];

  readonly index = $derived(this.cards.findIndex((card) => keyOf(card) === this.#chosen.value));
  readonly open: InboxCard | undefined = $derived(this.cards[this.index]);

  constructor() {
    $effect.pre(() => this.#follow(board.inbox));
  }

  choose(card: InboxCard) {
    this.#chosen.value = keyOf(card);
  }

  step(by: number) {
    const card = this.cards[this.index + by];
    if (card) this.choose(card);
  }

  /** What arrives goes to the end, so that nothing is pushed away from under the pointer. */
  #follow(inbox: InboxCard[]) {
    const byKey = new Map(inbox.map((card) => [keyOf(card), card]));
    const stays = (key: string) => byKey.has(key);
    const before = this.#keys;
    this.#keys = [...new Set([...before.filter(stays), ...byKey.keys()])];
    this.cards = this.#keys.map((key) => byKey.get(key)!);

    const chosen = untrack(() => this.#chosen.value);
    if (stays(chosen)) return;
    const next = before.slice(before.indexOf(chosen) + 1).find(stays);
    this.#chosen.value = next ?? before.findLast(stays) ?? this.#keys[0] ?? "";
  }
}
