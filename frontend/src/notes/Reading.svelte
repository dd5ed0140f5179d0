<!-- @component A note as it reads. Its checkboxes work, and each can become a todo. -->
<script lang="ts">
  import { once } from "../ui/once";
  import { afterClick } from "./boxes";
  import { makeTodo } from "./fileActions.svelte";
  import type { Place } from "./paths";
  import Prose from "./Prose.svelte";
  import { reveal } from "./reveal";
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
  let isDrawn = $state(false);

  const takeOffer = once(({ dataset }) => makeTodo(note.path, source.split("\n")[Number(dataset.todo) - 1]));

  function onclick(event: MouseEvent) {
    const { box, todo } = (event.target as HTMLElement).dataset;
    // A link to the address that is open changes nothing by itself, but the person may have scrolled away since.
    if ((event.target as HTMLElement).closest("a")?.href === location.href) dispatchEvent(new Event("hashchange"));
    if (todo) takeOffer(event);
    if (!box) return;
    const text = afterClick(event.target as HTMLInputElement, note.text, source);
    if (note.disk?.why_fixed || !text) return event.preventDefault();
    note.type(text);
    note.save();
  }

  function ondblclick({ target }: MouseEvent) {
    const block = (target as HTMLElement).closest<HTMLElement>("a, input, button, summary, [data-line]");
    if (block?.matches("[data-line]:not(summary)")) onedit(Number(block.dataset.line));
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

  // Only a new place scrolls, and not new text such as a ticked box.
  function revealing(view: HTMLElement) {
    if (isDrawn && line) return reveal(view, line);
  }
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (The clicks come from controls inside.) -->
<div class="reading" {onclick} {ondblclick} {@attach withOffers} {@attach revealing}>
  <Prose {html} ondrawn={() => (isDrawn = true)} />
</div>

<style>
  .reading {
    font-size: 15px;
    line-height: 1.65;

    :global(mark.found) {
      box-shadow: 0 2px var(--waits-mark);
    }

    :global(mark.passing) {
      background: none;
      animation: passing 3s ease-in;
    }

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

  @keyframes passing {
    from {
      background: var(--waits-edge);
    }
  }

  @media (hover: none) {
    .reading :global(.offer) {
      display: none;
    }
  }
</style>
