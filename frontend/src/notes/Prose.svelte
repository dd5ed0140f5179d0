<!-- @component A note's HTML from the server, with its pictures and sounds filled in. -->
<script lang="ts">
  import { mount, unmount } from "svelte";
  import Media from "../files/Media.svelte";
  import Markdown from "../ui/Markdown.svelte";

  let { html }: { html: string } = $props();

  function withMedia(prose: HTMLElement) {
    void html;
    const mounted = [...prose.querySelectorAll<HTMLElement>("[data-media]")].map((target) =>
      mount(Media, { target, props: { path: target.dataset.media!, width: target.dataset.width || undefined } }),
    );
    return () => mounted.forEach((one) => unmount(one));
  }
</script>

<div class="note" {@attach withMedia}><Markdown {html} text="" /></div>

<style>
  .note :global {
    .prose > * + * {
      margin-top: 0.85em;
    }

    h2 {
      font-size: 1.5em;
    }

    .prose :is(h2, h3, h4, h5, h6):not(:first-child) {
      margin-top: 1.3em;
    }

    a {
      text-decoration-color: color-mix(in srgb, currentColor 40%, transparent);
    }

    a.missing {
      color: var(--quiet);
      text-decoration-style: dashed;
    }

    .tag {
      padding: 1px 7px;
      border-radius: 10px;
      background: var(--accent-wash);
      font-size: 0.87em;
      text-decoration: none;
    }

    mark {
      background: var(--waits-edge);
      color: inherit;
    }

    table {
      overflow-wrap: normal;
    }

    .task {
      position: relative;
      list-style: none;

      input {
        margin: 0 0.5em 0 -1.4em;
      }
    }

    .properties {
      display: grid;
      grid-template-columns: fit-content(35%) 1fr;
      gap: 5px 24px;
      padding-bottom: 14px;
      border-bottom: 1px solid var(--line);
      font-size: 0.9em;

      &:last-child {
        padding: 0;
        border: 0;
      }

      dt {
        color: var(--quiet);
      }

      dd > span:not(:last-child)::after {
        content: ",";
      }
    }

    .embed {
      margin: 0.6em 0;
      padding-left: 14px;
      border-left: 2px solid var(--accent);

      > * + * {
        margin-top: 0.5em;
      }

      > :first-child {
        font-size: 0.85em;
      }
    }

    :is(blockquote, details).callout {
      --tone: var(--accent);
      padding: 10px 14px;
      border: 0;
      border-radius: var(--radius);
      background: color-mix(in srgb, var(--tone) 8%, transparent);

      &.waits {
        --tone: var(--waits);
      }

      &.good {
        --tone: var(--good);
      }

      &.bad {
        --tone: var(--bad);
      }

      > p:first-child > b:first-child,
      > summary {
        color: var(--tone);
        font-weight: bold;
      }

      > summary ~ :not(:empty) {
        margin-top: 0.65em;
      }
    }
  }
</style>
