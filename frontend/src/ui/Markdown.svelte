<script lang="ts">
  let { html, text }: { html?: string | null; text: string } = $props();
</script>

{#if html}
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- The server renders it, with images and all HTML but line breaks switched off. -->
  <div class="prose">{@html html}</div>
{:else}
  <p class="typed">{text}</p>
{/if}

<style>
  .prose :global {
    > * + *,
    blockquote > * + * {
      margin-top: 0.65em;
    }

    :is(h3, h4):not(:first-child) {
      margin-top: 1.2em;
    }

    h3 {
      font-size: 1.2em;
    }

    ul,
    ol {
      padding-left: 1.5em;
      list-style: revert;
    }

    a:not([href]) {
      color: inherit;
    }

    a code {
      padding: 0;
      background: none;
      font: inherit;
    }

    pre {
      padding: 8px 10px;
      border-radius: var(--radius);
      background: var(--sunken);
    }

    blockquote {
      padding-left: 12px;
      border-left: 2px solid var(--edge);
    }

    hr {
      border: 0;
      border-top: 1px solid var(--line);
    }

    table {
      border-collapse: collapse;
    }

    th,
    td {
      padding: 4px 10px;
      border: 1px solid var(--line);
      text-align: start;
    }

    .right {
      text-align: right;
    }

    .center {
      text-align: center;
    }
  }
</style>
