<!-- @component A note as it reads. Its checkboxes work, and each can become a todo. -->
<script lang="ts">
  import { once } from "../ui/once";
  import { afterClick } from "./boxes";
  import { makeTodo } from "./fileActions.svelte";
  import type { Place } from "./paths";
  import Prose from "./Prose.svelte";
  import type { OpenText } from "./text.svelte";

  interface Props {
    note: OpenText;
    html: string;
    /** The text that `html` was made from. */
    source: string;
    line?: Place;
    onedit: (line: number) => void;
  }

  let { note, html, source, line, onedit }: Props = $props();
  let scrolledTo: unknown;

  const takeOffer = once(({ dataset }) => makeTodo(note.path, source.split("\n")[Number(dataset.todo) - 1]));

  function onclick(event: MouseEvent) {
    const { box, todo } = (event.target as HTMLElement).dataset;
    if (todo) takeOffer(event);
    if (!box) return;
    const text = afterClick(event.target as HTMLInputElement, note.text, source);
    if (note.disk?.why_fixed || !text) return event.preventDefault();
    note.type(text);
    note.save();
  }

  function ondblclick({ target }: MouseEvent) {
    const block = (target as HTMLElement).closest<HTMLElement>("a, input, button, summary, [data-line], .properties");
    if (block?.matches("[data-line]:not(summary), .properties")) onedit(Number(block.dataset.line ?? 2));
  }

  function withOffers(view: HTMLElement) {
    void html;
    const offers = [...view.querySelectorAll<HTMLElement>("[data-box]:not(:checked)")].map((box) => {
      const offer = Object.assign(document.createElement("button"), {
        className: "offer",
        ariaLabel: "Make this a todo",
      });
      offer.dataset.todo = box.dataset.box;
      return box.parentElement!.insertBefore(offer, box.parentElement!.querySelector(":scope > :is(ul, ol)"));
    });
    return () => offers.forEach((offer) => offer.remove());
  }

  function scrolled(view: HTMLElement) {
    if (!line || line === scrolledTo) return;
    const blocks = [...view.querySelectorAll<HTMLElement>("[data-line]")];
    const block = blocks.findLast(({ dataset }) => Number(dataset.line) <= line.number);
    scrolledTo = line;
    for (const fold of view.querySelectorAll("details")) fold.open ||= fold.contains(block ?? null);
    block?.scrollIntoView({ block: line.isTop ? "start" : "center" });
    if (!line.isTop)
      block?.animate({ backgroundColor: ["color-mix(in srgb, orange 25%, transparent)", "transparent"] }, 2_000);
  }
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (The clicks come from controls inside.) -->
<div class="reading" {onclick} {ondblclick} {@attach withOffers} {@attach scrolled}><Prose {html} /></div>

<style>
  .reading {
    font-size: 15px;
    line-height: 1.65;

    :global(.offer) {
      margin-left: 10px;
      color: var(--accent);
      font-size: 12px;
      white-space: nowrap;
      opacity: 0;
    }

    :global(.offer::before) {
      content: "Make this a todo";
    }

    :global(:is(:hover > .offer, .offer:focus-visible)) {
      opacity: 1;
    }
  }

  @media (hover: none) {
    .reading :global(.offer) {
      display: none;
    }
  }
</style>
