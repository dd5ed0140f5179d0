<!-- @component A note's HTML from the server, with its pictures, sounds, code and formulas filled in. -->
<script lang="ts">
  import { mount, unmount } from "svelte";
  import Media from "../files/Media.svelte";
  import Markdown from "../ui/Markdown.svelte";

  /** Blocks that a plugin would draw, and plain text. */
  const NOT_CODE = /^(base|tasks|query|dataview(js)?|mermaid|te?xt|plain(text)?)$/;

  let props: { html: string; ondrawn?: () => void } = $props();
  // The same HTML from a newer reply must not load the pictures again.
  const html = $derived(props.html);

  /** Each library is fetched only by a note that needs it. Without it, the text stays as typed. */
  function withCodeAndFormulas(prose: HTMLElement) {
    void html;
    const languageOf = (code: HTMLElement) => code.className.replace("language-", "").toLowerCase();
    const formulas = [...prose.querySelectorAll<HTMLElement>(".formula")];
    const blocks = [...prose.querySelectorAll<HTMLElement>("code[class^=language-]")].filter(
      (code) => !NOT_CODE.test(languageOf(code)),
    );
    Promise.allSettled([
      blocks.length && import("./code").then(({ colour }) => blocks.forEach((code) => colour(code, languageOf(code)))),
      formulas.length && import("./formulas").then(({ typeset }) => formulas.forEach(typeset)),
    ]).then(() => props.ondrawn?.());
  }

  function withMedia(prose: HTMLElement) {
    void html;
    const mounted = [...prose.querySelectorAll<HTMLElement>("[data-media]")].map((target) =>
      mount(Media, { target, props: { path: target.dataset.media!, width: target.dataset.width || undefined } }),
    );
    return () => mounted.forEach((one) => unmount(one));
  }
</script>

<div class="note" {@attach withMedia} {@attach withCodeAndFormulas}><Markdown {html} text="" /></div>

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

      &,
      :is(a, a.missing, small) {
        color: var(--text);
      }
    }

    small {
      margin-left: 0.3em;
      color: var(--quiet);
      font-size: 0.85em;

      &::before {
        content: "[";
      }

      &::after {
        content: "]";
      }
    }

    .formula:has(math[display="block"]) {
      display: block;
      padding: 4px 0;
      overflow: auto hidden;
      background: none;
    }

    .formula math {
      font-size: 1.1em;
    }

    /* Temml draws this stroke with a data: picture, which the content policy refuses. */
    .tml-cancelto {
      mask-image: linear-gradient(to top left, transparent 48%, black 48% 52%, transparent 52%);
    }

    :is(.hljs-keyword, .hljs-name, .hljs-selector-tag, .hljs-section, .hljs-built_in, .hljs-type) {
      color: var(--accent);
    }

    :is(.hljs-string, .hljs-regexp, .hljs-addition) {
      color: var(--good);
    }

    :is(.hljs-number, .hljs-literal, .hljs-attr, .hljs-attribute, .hljs-title, .hljs-variable) {
      color: var(--waits);
    }

    :is(.hljs-comment, .hljs-meta) {
      color: var(--quiet);
    }

    .hljs-deletion {
      color: var(--bad);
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

      > div {
        display: grid;
        grid-column: span 2;
        grid-template-columns: subgrid;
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

      > :first-child > b:first-child,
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
